#include "Shapes.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <numeric>

namespace zstep {
namespace {

Geometry makeCube(Topology topology)
{
    // Bits 0, 1 and 2 of a corner's number say whether its x, y and z are positive.
    Geometry cube;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        cube.positions.emplace_back(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        if (topology == Topology::Points)
            cube.points.push_back(corner);
        for (const std::uint32_t axis : {1U, 2U, 4U})
            if (topology == Topology::Lines && !(corner & axis))
                cube.lines.push_back({corner, corner | axis});
    }
    constexpr std::array<std::array<std::uint32_t, 4>, 6> faces{
        {{4, 5, 7, 6}, {5, 1, 3, 7}, {6, 7, 3, 2}, {1, 0, 2, 3}, {0, 4, 6, 2}, {0, 1, 5, 4}}};
    if (topology == Topology::Triangles)
        for (const auto &[a, b, c, d] : faces)
            cube.triangles.insert(cube.triangles.end(), {{a, b, c}, {a, c, d}});
    return cube;
}

struct Angle {
    double sin;
    double cos;
};

/// `count` even angles from 0 to `turns` whole turns. Half turns are exact, so that seams and poles close.
std::vector<Angle> evenAngles(int count, double turns)
{
    std::vector<Angle> angles;
    for (int i = 0; i < count; ++i) {
        const double halves = 2 * turns * i / (count - 1);
        angles.push_back({halves == std::floor(halves) ? 0 : std::sin(halves * std::numbers::pi),
                          std::cos(halves * std::numbers::pi)});
    }
    return angles;
}

void joinGrid(Geometry &grid, Samples samples, Topology topology)
{
    const auto columns = static_cast<std::uint32_t>(samples[0]);
    const auto rows = static_cast<std::uint32_t>(samples[1]);
    if (topology == Topology::Points) {
        grid.points.resize(grid.positions.size());
        std::iota(grid.points.begin(), grid.points.end(), 0U);
        return;
    }
    if (topology == Topology::Triangles)
        grid.triangles.reserve(std::size_t{2} * (rows - 1) * (columns - 1));
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t here = row * columns; here + 1 < (row + 1) * columns; ++here) {
            if (topology == Topology::Lines) {
                grid.lines.push_back({here, here + 1});
            } else if (row + 1 < rows) {
                grid.triangles.push_back({here, here + 1, here + columns + 1});
                grid.triangles.push_back({here, here + columns + 1, here + columns});
            }
        }
    }
}

} // namespace

Geometry surfaceFromGrid(std::vector<glm::dvec3> positions, Samples samples, Topology topology)
{
    Geometry grid{.positions = std::move(positions)};
    const auto at = [&](int u, int v) {
        return grid.positions[static_cast<std::size_t>(std::clamp(v, 0, samples[1] - 1)) * samples[0] +
                              std::clamp(u, 0, samples[0] - 1)];
    };
    // Where a surface closes on itself, the neighbour past one end is next to the other end.
    const auto tangent = [](const auto &along, int i, int count) {
        const bool closed = (i == 0 || i == count - 1) && glm::distance(along(0), along(count - 1)) <
                                                              1e-3 * glm::distance(along(0), along(1));
        return closed ? along(1) - along(count - 2) : along(i + 1) - along(i - 1);
    };
    grid.normals.reserve(grid.positions.size());
    for (int v = 0; v < samples[1]; ++v)
        for (int u = 0; u < samples[0]; ++u)
            grid.normals.emplace_back(
                unit(glm::cross(tangent([&](int i) { return at(i, v); }, u, samples[0]),
                                tangent([&](int i) { return at(u, i); }, v, samples[1]))));
    joinGrid(grid, samples, topology);
    return grid;
}

Geometry makeShape(Shape shape, Samples samples, Topology topology, double tube)
{
    if (shape == Shape::Cube)
        return makeCube(topology);

    const auto around = evenAngles(samples[0], 1);
    const auto across = evenAngles(samples[1], shape == Shape::Sphere ? 0.5 : 1);
    Geometry grid;
    grid.positions.reserve(around.size() * across.size());
    grid.normals.reserve(around.size() * across.size());
    for (int v = 0; v < samples[1]; ++v) {
        for (int u = 0; u < samples[0]; ++u) {
            const glm::dvec3 outwards(around[u].sin, 0, around[u].cos);
            const glm::dvec3 up(0, 1, 0);
            if (shape == Shape::Plane) {
                grid.positions.emplace_back(2.0 * u / (samples[0] - 1) - 1, 0,
                                            1 - 2.0 * v / (samples[1] - 1));
                grid.normals.emplace_back(up);
            } else if (shape == Shape::Sphere) {
                grid.positions.push_back(outwards * across[v].sin - up * across[v].cos);
                grid.normals.emplace_back(grid.positions.back());
            } else {
                const glm::dvec3 normal = outwards * across[v].cos + up * across[v].sin;
                grid.positions.push_back(outwards + normal * tube);
                grid.normals.emplace_back(normal);
            }
        }
    }
    joinGrid(grid, samples, topology);
    return grid;
}

} // namespace zstep
