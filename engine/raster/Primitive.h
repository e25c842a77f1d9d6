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
/// `Whole` holds the products: doubles do so exactly for corners near the canvas, and suit vectors better.
template <typename Whole = std::int64_t>
Whole doubleArea(Subpixel a, Subpixel b, Subpixel c)
{
    return static_cast<Whole>(b.x - a.x) * (c.y - a.y) - static_cast<Whole>(c.x - a.x) * (b.y - a.y);
}

/// The sign of the areas that are culled, or 0.
inline double culledSign(Cull cull)
{
    return cull == Cull::Back ? 1 : cull == Cull::Front ? -1 : 0;
}

inline Fate cullFate(Cull cull, double signedArea)
{
    if (signedArea * culledSign(cull) > 0)
        return cull == Cull::Back ? Fate::CulledBack : Fate::CulledFront;
    return Fate::Kept;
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

/// The pixels whose centres lie in the box around three corners, grown by `reach`.
inline Region boxOf(Subpixel a, Subpixel b, Subpixel c, int reach = 0)
{
    return {firstCentreFrom(std::min(std::min(a.x, b.x), c.x) - reach),
            firstCentreFrom(std::min(std::min(a.y, b.y), c.y) - reach),
            firstCentreFrom(std::max(std::max(a.x, b.x), c.x) + reach),
            firstCentreFrom(std::max(std::max(a.y, b.y), c.y) + reach)};
}

/// The same for a polygon; also the one pixel of a point.
inline Region boxOf(const Primitive &primitive)
{
    const auto &p = primitive.corners;
    Region box = boxOf(p[0].at, p[1].at, p[2].at, primitive.order == 1 ? Subpixel::half : 0);
    for (int i = 3; i < primitive.count; ++i) {
        const Region more = boxOf(p[i].at, p[i].at, p[i].at);
        box = {std::min(box.left, more.left), std::min(box.top, more.top), std::max(box.right, more.right),
               std::max(box.bottom, more.bottom)};
    }
    return box;
}

} // namespace zstep
