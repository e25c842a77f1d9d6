// Sutherland-Hodgman clipping against the near and far planes and the guard band.
#include "Primitive.h"

#include <glm/matrix.hpp>

namespace zstep {
namespace {

constexpr int planeCount = 6;

/// How far inside a clip plane a point lies; negative if it is outside.
double margin(const ClipPoint &p, int plane, const Projection &projection)
{
    if (plane < 2)
        return plane == 0 ? p.distance - projection.nearPlane() : projection.farPlane() - p.distance;
    const double side = plane < 4 ? p.x : p.y;
    return guardBand * p.w + (plane % 2 == 0 ? side : -side);
}

/// Always measured from the inner end, so that two triangles cut their shared edge at the same point.
ClipPoint crossing(const ClipPoint &in, const ClipPoint &out, int plane, const Projection &projection)
{
    const double inner = margin(in, plane, projection);
    const double t = inner / (inner - margin(out, plane, projection));
    ClipPoint p{std::lerp(in.x, out.x, t), std::lerp(in.y, out.y, t), std::lerp(in.distance, out.distance, t),
                1};
    if (plane < 2)
        p.distance = plane == 0 ? projection.nearPlane() : projection.farPlane();
    if (projection.perspective())
        p.w = p.distance;
    return p;
}

struct Polygon {
    std::array<ClipPoint, Primitive::mostCorners> corners{};
    int count = 0;

    void add(const ClipPoint &corner)
    {
        if (count < Primitive::mostCorners)
            corners[count++] = corner;
    }
};

Polygon cut(const Polygon &polygon, bool closed, int plane, const Projection &projection)
{
    Polygon kept;
    for (int i = 0; i < polygon.count; ++i) {
        const ClipPoint &here = polygon.corners[i];
        const ClipPoint &next = polygon.corners[(i + 1) % polygon.count];
        const bool hereInside = margin(here, plane, projection) >= 0;
        if (hereInside)
            kept.add(here);
        if ((closed || i + 1 < polygon.count) && hereInside != (margin(next, plane, projection) >= 0))
            kept.add(hereInside ? crossing(here, next, plane, projection)
                                : crossing(next, here, plane, projection));
    }
    return kept;
}

/// Has the sign of the triangle's area on screen, even if a corner is behind the eye.
double signedArea(const Polygon &triangle, const Projection &projection)
{
    const auto &p = triangle.corners;
    if (std::all_of(p.begin(), p.begin() + 3, Projection::projectable))
        return static_cast<double>(doubleArea(projection.toScreen(p[0]).at, projection.toScreen(p[1]).at,
                                              projection.toScreen(p[2]).at));
    return glm::determinant(
        glm::dmat3(p[0].x, p[0].y, p[0].w, p[1].x, p[1].y, p[1].w, p[2].x, p[2].y, p[2].w));
}

} // namespace

void clip(const DrawCall &draw, std::span<const std::uint32_t> vertices, Primitive &primitive)
{
    Polygon polygon;
    for (const std::uint32_t vertex : vertices)
        polygon.add(draw.clipPoint(draw.geometry->positions[vertex]));
    const bool isTriangle = primitive.order == 3;
    const double area = isTriangle ? signedArea(polygon, draw.projection) : 0;

    for (int plane = 0; plane < planeCount; ++plane)
        polygon = cut(polygon, isTriangle, plane, draw.projection);

    primitive.clipped = true;
    primitive.count = polygon.count;
    primitive.fate = polygon.count < primitive.order ? Fate::ClippedAway : cullFate(draw.state.cull, area);
    for (int i = 0; i < polygon.count; ++i) {
        // Rounding may leave a cut a hair outside the guard band, and far outside it for absurd coordinates.
        ClipPoint &p = polygon.corners[i];
        p.x = std::clamp(p.x, -guardBand * p.w, guardBand * p.w);
        p.y = std::clamp(p.y, -guardBand * p.w, guardBand * p.w);
        primitive.corners[i] = draw.projection.toScreen(p);
    }
    // A triangle seen edge-on has no plane of depths, so snapping must not give its remains any area.
    if (isTriangle && area == 0)
        std::ranges::fill(primitive.corners, primitive.corners[0]);
}

} // namespace zstep
