// Cuts a model's polygon into triangles by ear clipping.
#pragma once

#include "Cancel.h"
#include "Geometry.h"

namespace zstep {

/// Appends corners.size() - 2 triangles with the polygon's winding. It may be concave, or reach a hole along
/// a doubled edge. A convex polygon becomes a fan about its first corner.
void triangulate(std::span<const std::uint32_t> corners, Geometry &geometry, Cancel cancel);

} // namespace zstep
