// Primitive assembly. It gathers a primitive's corners, clips it if need be, and culls it.
#pragma once

#include "Clip.h"
#include "Cull.h"
#include "DrawCall.h"

namespace zstep {

enum class PrimitiveKind { Point = 1, Line = 2, Triangle = 3 };
enum class Fate { Kept, CulledBack, CulledFront, ClippedAway };

/// What is left to rasterize. A clipped triangle may have become a polygon.
struct Primitive {
    PrimitiveKind kind = PrimitiveKind::Triangle;
    Fate fate = Fate::Kept;
    bool clipped = false;
    double facing = 0; ///< See facingOf(). It is 0 for a line or a point.
    int count = 0;     ///< Of its corners.
    std::array<ScreenPoint, Polygon::mostCorners> corners;

    std::span<const ScreenPoint> outline() const { return {corners.data(), static_cast<std::size_t>(count)}; }
};

/// A primitive's vertices. A line or a point repeats its last, so that later stages always have three.
inline std::array<std::uint32_t, 3> threeVertices(const Geometry &geometry, std::size_t index)
{
    const auto vertices = geometry.cornersOf(index);
    return {vertices.front(), vertices[vertices.size() / 2], vertices.back()};
}

/// The primitive as it is before any clipping.
Polygon inClipSpace(const ClipDraw &draw, std::size_t index);
/// Gives a primitive that reaches out of view its corners and its facing.
void assembleClipped(const DrawCall &draw, std::size_t index, Primitive &primitive);

inline Primitive assemble(const DrawCall &draw, std::size_t index)
{
    const auto [first, second, third] = threeVertices(*draw.geometry, index);
    Primitive primitive;
    primitive.count = static_cast<int>(draw.geometry->cornersOf(index).size());
    primitive.kind = static_cast<PrimitiveKind>(primitive.count);
    const ScreenPoint a = primitive.corners[0] = draw.vertices[first];
    const ScreenPoint b = primitive.corners[1] = draw.vertices[second];
    const ScreenPoint c = primitive.corners[2] = draw.vertices[third];

    if (a.at.x == DrawCall::outside || b.at.x == DrawCall::outside || c.at.x == DrawCall::outside)
        assembleClipped(draw, index, primitive);
    else
        primitive.facing = facingOf(static_cast<double>(twiceArea(a.at, b.at, c.at)), draw.state.frontFace);

    if (primitive.fate == Fate::Kept && isCulled(primitive.facing, draw.state.cull))
        primitive.fate = draw.state.cull == Cull::Back ? Fate::CulledBack : Fate::CulledFront;
    return primitive;
}

/// The pixels whose centres lie in the box around three corners, grown by `reach` subpixels.
inline Region boxOf(Subpixel a, Subpixel b, Subpixel c, int reach = 0)
{
    return {firstCentreFrom(std::min(std::min(a.x, b.x), c.x) - reach),
            firstCentreFrom(std::min(std::min(a.y, b.y), c.y) - reach),
            firstCentreFrom(std::max(std::max(a.x, b.x), c.x) + reach),
            firstCentreFrom(std::max(std::max(a.y, b.y), c.y) + reach)};
}

/// A box that holds all the fragments of a primitive. For a point, it is just its one pixel.
inline Region boxOf(const Primitive &primitive)
{
    const auto &p = primitive.corners;
    if (primitive.kind != PrimitiveKind::Triangle)
        return boxOf(p[0].at, p[primitive.kind == PrimitiveKind::Line ? 1 : 0].at, p[0].at,
                     primitive.kind == PrimitiveKind::Line ? 2 * Subpixel::one : Subpixel::half);
    Region box = boxOf(p[0].at, p[1].at, p[2].at);
    for (int i = 3; i < primitive.count; ++i)
        box = box.around(boxOf(p[i].at, p[i].at, p[i].at));
    return box;
}

} // namespace zstep
