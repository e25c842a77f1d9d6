// Vertices and the primitives that join them.
#pragma once

#include "Color.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace zstep {

/// Primitives are numbered from 0: the triangles first, then the lines, then the points.
struct Geometry {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> normals; ///< One for each position, or none.
    std::vector<Color> colors;      ///< One for each position, or none.
    std::vector<glm::vec2>
        uvs; ///< The same. (0, 0) is a texture's top left corner, and (1, 1) its bottom right.
    std::vector<std::array<std::uint32_t, 3>> triangles;
    std::vector<std::array<std::uint32_t, 2>> lines;
    std::vector<std::uint32_t> points;
    bool twoSided = false; ///< Seen from behind its normals, a triangle is lit as if they were turned round.

    std::size_t primitiveCount() const { return triangles.size() + lines.size() + points.size(); }

    /// The three, two or one vertex numbers of a primitive.
    std::span<const std::uint32_t> cornersOf(std::size_t primitive) const
    {
        if (primitive < triangles.size())
            return triangles[primitive];
        primitive -= triangles.size();
        if (primitive < lines.size())
            return lines[primitive];
        return {&points[primitive - lines.size()], 1};
    }

    bool operator==(const Geometry &) const = default;
};

/// At each vertex, the mean of the normals of the triangles that meet there, weighted by area.
std::vector<glm::vec3> averagedNormals(const Geometry &geometry);

/// Whether this line continues the one before it. The floating horizon calls such a run a slice.
inline bool continuesSlice(const Geometry &geometry, std::size_t line)
{
    return line > 0 && geometry.lines[line][0] == geometry.lines[line - 1][1];
}

/// The vector at length 1, or zero if it has no direction.
glm::dvec3 unit(const glm::dvec3 &vector);

} // namespace zstep
