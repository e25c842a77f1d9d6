// Sutherland and Hodgman's method: cut by one plane, then cut what is left by the next.

#include "Clip.h"

namespace zstep {
namespace {

/// Where an edge goes through the plane. It is always measured from the inner end, so that two triangles cut
/// their shared edge at the very same point.
ClipPoint crossing(const ClipPoint &in, const ClipPoint &out, ClipPlane plane, const Projection &projection)
{
    // The margin changes evenly along the edge, and is 0 at t.
    const double inner = margin(in, plane, projection);
    const double t = inner / (inner - margin(out, plane, projection));
    ClipPoint p{std::lerp(in.x, out.x, t), std::lerp(in.y, out.y, t), std::lerp(in.distance, out.distance, t),
                std::lerp(in.w, out.w, t)};
    if (projection.lens == Lens::Given)
        return p;

    // What is known exactly is not left to rounding.
    if (plane == ClipPlane::Near || plane == ClipPlane::Far)
        p.distance = plane == ClipPlane::Near ? projection.nearPlane : projection.farPlane;
    p.w = projection.perspective() ? p.distance : 1;
    return p;
}

/// Walks round the edges. It keeps each corner that is inside, and adds one wherever an edge goes in or out.
Polygon cut(const Polygon &polygon, bool closed, ClipPlane plane, const Projection &projection)
{
    Polygon kept;
    for (int i = 0; i < polygon.count; ++i) {
        const ClipPoint &here = polygon.corners[i];
        const ClipPoint &next = polygon.corners[(i + 1) % polygon.count];
        const bool hereInside = margin(here, plane, projection) >= 0;
        const bool nextInside = margin(next, plane, projection) >= 0;
        const bool isEdge = closed || i + 1 < polygon.count; // A line does not run back to its start.
        if (hereInside)
            kept.add(here);
        if (isEdge && hereInside != nextInside)
            kept.add(hereInside ? crossing(here, next, plane, projection)
                                : crossing(next, here, plane, projection));
    }
    return kept;
}

} // namespace

Polygon clip(Polygon polygon, const ClipDraw &draw)
{
    const bool closed = polygon.count >= 3;
    if (!draw.state.depthClamp)
        for (const ClipPlane plane : {ClipPlane::Near, ClipPlane::Far})
            polygon = cut(polygon, closed, plane, draw.projection);
    for (const ClipPlane plane : {ClipPlane::Left, ClipPlane::Right, ClipPlane::Top, ClipPlane::Bottom})
        polygon = cut(polygon, closed, plane, draw.projection);

    for (ClipPoint &p : std::span(polygon.corners.data(), polygon.count)) {
        // Only what runs through the eye itself is left with w = 0, and that is seen edge-on.
        if (!(p.w > 0))
            return {};
        // Rounding may have left a cut a hair outside the guard band.
        p.x = std::clamp(p.x, -guardBand * p.w, guardBand * p.w);
        p.y = std::clamp(p.y, -guardBand * p.w, guardBand * p.w);
    }
    return polygon;
}

} // namespace zstep
