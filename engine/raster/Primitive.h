// Primitive assembly: gathers a primitive's corners, clips it and culls it.
#pragma once

#include "DrawCall.h"

namespace zstep {

enum class Fate { Kept, CulledBack, CulledFront, ClippedAway };

/// What is left to rasterize: a point, a line or a convex polygon.
struct Primitive {
    /// Each of the six clip planes can add a corner to a triangle.
    static constexpr int mostCorners = 9;

    Fate fate = Fate::Kept;
    bool clipped = false;
    int order = 0; ///< The corners it had before clipping: 3, 2 or 1.
    int count = 0; ///< The corners it has now.
    std::array<ScreenPoint, mostCorners> corners;

    std::span<const ScreenPoint> outline() const { return {corners.data(), static_cast<std::size_t>(count)}; }
};

/// Twice the signed area. Since y runs down, it is negative for corners that look counter-clockwise.
inline std::int64_t doubleArea(Subpixel a, Subpixel b, Subpixel c)
{
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{c.x - a.x} * (b.y - a.y);
}

inline Fate cullFate(Cull cull, double signedArea)
{
    if (cull == Cull::Back && signedArea > 0)
        return Fate::CulledBack;
    return cull == Cull::Front && signedArea < 0 ? Fate::CulledFront : Fate::Kept;
}

/// The slow way, for a primitive with a corner outside the clip volume.
void clip(const DrawCall &draw, std::span<const std::uint32_t> vertices, Primitive &primitive);

inline Primitive assemble(const DrawCall &draw, std::size_t index)
{
    const auto vertices = draw.geometry->cornersOf(index);
    Primitive primitive;
    primitive.order = primitive.count = static_cast<int>(vertices.size());
    // A line or a point repeats its last corner, so that there are always three to look at.
    const ScreenPoint a = primitive.corners[0] = draw.vertices[vertices.front()];
    const ScreenPoint b = primitive.corners[1] = draw.vertices[vertices[vertices.size() / 2]];
    const ScreenPoint c = primitive.corners[2] = draw.vertices[vertices.back()];
    if (std::min({a.at.x, b.at.x, c.at.x}) == DrawCall::outside)
        clip(draw, vertices, primitive);
    else if (draw.state.cull != Cull::None)
        primitive.fate = cullFate(draw.state.cull, static_cast<double>(doubleArea(a.at, b.at, c.at)));
    return primitive;
}

/// The pixels whose centres lie in the box around a triangle's corners; also the one pixel of a point.
inline Region boxOf(const Primitive &primitive)
{
    Subpixel low = primitive.corners[0].at;
    Subpixel high = low;
    const auto include = [&](Subpixel corner) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    };
    include(primitive.corners[1].at);
    include(primitive.corners[2].at);
    for (int i = 3; i < primitive.count; ++i)
        include(primitive.corners[i].at);
    const int reach = primitive.order == 1 ? Subpixel::half : 0;
    return {firstCentreFrom(low.x - reach), firstCentreFrom(low.y - reach), firstCentreFrom(high.x + reach),
            firstCentreFrom(high.y + reach)};
}

} // namespace zstep
