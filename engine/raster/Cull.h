// Which side of a triangle is seen. Its corners turn one way from the front, and the other way from
// behind.
#pragma once

#include "Project.h"
#include "RenderState.h"

namespace zstep {

/// Twice the triangle's area, by the cross product of two edges. Since y runs down, it is positive for
/// corners that look clockwise. Read `Number` as int64_t. (Batches of small triangles use doubles, which are
/// as exact for them, and faster.)
template <typename Number = std::int64_t>
Number twiceArea(Subpixel a, Subpixel b, Subpixel c)
{
    return static_cast<Number>(b.x - a.x) * (c.y - a.y) - static_cast<Number>(c.x - a.x) * (b.y - a.y);
}

/// Positive if a triangle with this area is seen from the front, negative from behind, and 0 edge-on.
inline double facingOf(double area, Winding front)
{
    return front == Winding::Clockwise ? area : -area;
}

inline bool isCulled(double facing, Cull cull)
{
    return (cull == Cull::Back && facing < 0) || (cull == Cull::Front && facing > 0);
}

} // namespace zstep
