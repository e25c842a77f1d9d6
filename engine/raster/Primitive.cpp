#include "Primitive.h"

#include <glm/matrix.hpp>

namespace zstep {
namespace {

/// Has the sign of the triangle's area on screen. With a corner behind the eye there is no such area, but
/// the determinant of the corners' (x, y, w) tells the same: it is twice the area times the three ws.
double areaSign(const Polygon &triangle, const Projection &projection)
{
    const auto &p = triangle.corners;
    if (hasPlaceOnScreen(p[0]) && hasPlaceOnScreen(p[1]) && hasPlaceOnScreen(p[2]))
        return static_cast<double>(twiceArea(toScreen(p[0], projection).at, toScreen(p[1], projection).at,
                                             toScreen(p[2], projection).at));
    return glm::determinant(
        glm::dmat3(p[0].x, p[0].y, p[0].w, p[1].x, p[1].y, p[1].w, p[2].x, p[2].y, p[2].w));
}

} // namespace

Polygon inClipSpace(const ClipDraw &draw, std::size_t index)
{
    Polygon polygon;
    for (const std::uint32_t vertex : draw.geometry->cornersOf(index))
        polygon.add(draw.corner(vertex));
    return polygon;
}

void assembleClipped(const DrawCall &draw, std::size_t index, Primitive &primitive)
{
    const Polygon whole = inClipSpace(draw, index);
    const Polygon inView = clip(whole, draw);
    primitive.clipped = true;
    primitive.count = inView.count;
    primitive.fate = inView.count < whole.count ? Fate::ClippedAway : Fate::Kept;
    for (int i = 0; i < inView.count; ++i)
        primitive.corners[i] = toScreen(inView.corners[i], draw.projection);
    if (primitive.kind != PrimitiveKind::Triangle)
        return;

    primitive.facing = facingOf(areaSign(whole, draw.projection), draw.state.frontFace);
    // A triangle seen edge-on has no plane of depths, so snapping must not give its remains any area.
    if (primitive.facing == 0)
        std::ranges::fill(primitive.corners, primitive.corners[0]);
}

} // namespace zstep
