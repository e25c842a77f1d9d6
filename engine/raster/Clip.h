// Cutting a primitive down to the view.
//
// This comes before the divide by w, which would throw a corner behind the eye to the wrong side of the
// screen.
#pragma once

#include "ClipDraw.h"
#include "Project.h"

namespace zstep {

/// The last four are the guard band's sides.
enum class ClipPlane { Near, Far, Left, Right, Top, Bottom };

/// How far inside a plane a point lies; negative if it is outside.
inline double margin(const ClipPoint &p, ClipPlane plane, const Projection &projection)
{
    const double scale = projection.lens == Lens::Given ? p.w : 1; // It is 1 for zstep's own cameras.
    switch (plane) {
    case ClipPlane::Near:
        return p.distance - projection.nearPlane * scale;
    case ClipPlane::Far:
        return projection.farPlane * scale - p.distance;
    case ClipPlane::Left:
        return guardBand * p.w + p.x;
    case ClipPlane::Right:
        return guardBand * p.w - p.x;
    case ClipPlane::Top:
        return guardBand * p.w + p.y;
    default:
        return guardBand * p.w - p.y;
    }
}

/// Between the near and far planes and within the guard band. It may still be off the canvas.
inline bool isInView(const ClipPoint &p, const ClipDraw &draw)
{
    const bool betweenPlanes =
        margin(p, ClipPlane::Near, draw.projection) >= 0 && margin(p, ClipPlane::Far, draw.projection) >= 0;
    return (betweenPlanes || draw.state.depthClamp) && hasPlaceOnScreen(p);
}

/// A convex polygon, a line or a point.
struct Polygon {
    /// Each of the six planes can add a corner to a triangle.
    static constexpr int mostCorners = 9;

    std::array<ClipPoint, mostCorners> corners{};
    int count = 0;

    void add(const ClipPoint &corner)
    {
        if (count < mostCorners)
            corners[count++] = corner;
    }
};

/// The part that is in view. Each of its corners has a place on screen.
Polygon clip(Polygon polygon, const ClipDraw &draw);

} // namespace zstep
