#include "Geometry.h"

#include <glm/geometric.hpp>

namespace zstep {

glm::dvec3 unit(const glm::dvec3 &vector)
{
    const double length = glm::length(vector);
    return length > 0 ? vector * (1 / length) : glm::dvec3(0);
}

std::vector<glm::vec3> averagedNormals(const Geometry &geometry)
{
    const auto &at = geometry.positions;
    std::vector<glm::dvec3> sums(at.size(), glm::dvec3(0));
    for (const auto &[a, b, c] : geometry.triangles) {
        const glm::dvec3 normal = glm::cross(at[b] - at[a], at[c] - at[a]);
        for (const std::uint32_t corner : {a, b, c})
            sums[corner] += normal;
    }
    std::vector<glm::vec3> normals(at.size());
    std::ranges::transform(sums, normals.begin(), [](const glm::dvec3 &sum) { return glm::vec3(unit(sum)); });
    return normals;
}

} // namespace zstep
