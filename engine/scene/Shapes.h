// Built-in shapes, and the grid of samples that they share with surfaces made from formulas.
#pragma once

#include "Geometry.h"

#include <array>
#include <functional>

namespace zstep {

enum class Shape { Cube, Sphere, Plane, Torus };
enum class Topology { Triangles, Lines, Points };

/// How many samples to take along u and along v.
using Samples = std::array<int, 2>;

/// Joins a grid of positions, stored row by row with u running fastest. The front is the side from which u
/// turns counter-clockwise into v. Lines run along u, one slice for each v.
Geometry surfaceFromGrid(std::vector<glm::dvec3> positions, Samples samples, Topology topology);

/// A shape about the origin. The cube and the plane (y = 0) reach from -1 to 1; the sphere, and the ring of
/// the torus about the y axis, have radius 1. Only the torus uses `tube`, and the cube ignores `samples`.
Geometry makeShape(Shape shape, Samples samples, Topology topology, double tube);

} // namespace zstep
