// How two fragments of one pixel stand to each other in space, whatever the depth buffer makes of them.
#pragma once

#include "Replay.h"
#include "SceneFilm.h"

namespace zstep {

/// The remoteness at a screen-linear measure of distance, and what an error in that measure does to it.
inline std::pair<double, float> placeOf(const Projection &projection, double linear, double error)
{
    const double distance = projection.linearOf(linear);
    return {projection.remoteness(distance),
            static_cast<float>(error * (projection.perspective() ? distance * distance : 1))};
}

/// A fragment, as the true picture takes it.
struct TrueLayer {
    Color color{0};
    double remoteness = 0; ///< Grows away from the eye.
    PrimitiveRef primitive;
    float snapError = 0; ///< How far snapping may have moved it.
    DepthKey depth = 0;
    std::uint32_t arrival = 0; ///< Among its pixel's fragments.
    Blend blend = Blend::None;
    bool passed = false;
    bool thin = false; ///< Of a line or a point.

    static TrueLayer of(const DrawCall &draw, const FragmentRecord &fragment)
    {
        const auto [remoteness, snapError] = placeOf(draw.projection, fragment.linear, fragment.snapError);
        return {.color = fragment.color,
                .remoteness = remoteness,
                .primitive = fragment.primitive,
                .snapError = snapError,
                .depth = fragment.depth,
                .blend = draw.state.blend,
                .passed = fragment.outcome == Outcome::Pass,
                .thin = fragment.primitive.index >= draw.geometry->triangles.size()};
    }

    bool hidesWhatIsBehind() const { return blend == Blend::None || (blend == Blend::Alpha && color.a >= 1); }
    bool invisible() const { return blend != Blend::None && color.a == 0; }
};

/// The arithmetic's own error, within which it cannot tell which of the two is nearer.
inline double errorBetween(const TrueLayer &a, const TrueLayer &b)
{
    // A line passes up to half a pixel from the centre at which a triangle's depth is taken.
    const double subpixels = a.thin != b.thin ? Subpixel::one : 1;
    return (double{a.snapError} + b.snapError) * subpixels + 1e-12 * std::abs(b.remoteness);
}

inline bool isNearer(const TrueLayer &a, const TrueLayer &b)
{
    return b.remoteness - a.remoteness > errorBetween(a, b);
}

/// Whether neither is nearer because their primitives lie in one plane, and not because they cross here.
bool areCoplanar(const Frame &frame, const TrueLayer &a, const TrueLayer &b);

/// Positive if the draw's bias pulls it towards the eye, and negative if it pushes it away.
double pullOf(const DrawCall &draw, Nearer nearer);

/// How many fragments each draw makes.
std::vector<std::int64_t> fragmentsByDraw(const Frame &frame);
/// The step of the frame's last present, or its end if it has none.
std::int64_t presentedAt(const Frame &frame);

} // namespace zstep
