#include "Triangulate.h"

#include <glm/geometric.hpp>

namespace zstep {

void triangulate(std::span<const std::uint32_t> corners, Geometry &geometry, Cancel cancel)
{
    if (corners.size() == 3) {
        geometry.triangles.push_back({corners[0], corners[1], corners[2]});
        return;
    }
    const auto &at = geometry.positions;
    glm::dvec3 normal(0);
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        normal += glm::cross(at[corners[i]] - at[corners[0]], at[corners[i + 1]] - at[corners[0]]);
    // Positive where a, b, c turn the way the polygon does.
    const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(glm::cross(at[b] - at[a], at[c] - at[a]), normal);
    };

    // Only a corner that does not bulge outwards can lie inside an ear.
    std::vector<std::uint32_t> ring(corners.begin(), corners.end());
    std::vector<std::uint32_t> dents;
    for (std::size_t i = 0; i < ring.size(); ++i)
        if (turn(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]) <= 0)
            dents.push_back(ring[i]);
    const auto isEar = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return turn(a, b, c) > 0 && std::ranges::none_of(dents, [&](std::uint32_t p) {
                   return at[p] != at[a] && at[p] != at[b] && at[p] != at[c] && turn(a, b, p) >= 0 &&
                          turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
               });
    };

    // A polygon that crosses itself runs out of ears; what is left of it becomes a fan.
    bool hasEars = true;
    for (std::size_t tip = 1, tried = 0; ring.size() >= 3;) {
        cancel.check();
        tip %= ring.size();
        const std::uint32_t before = ring[(tip + ring.size() - 1) % ring.size()];
        const std::uint32_t after = ring[(tip + 1) % ring.size()];
        hasEars = hasEars && tried < ring.size();
        if (hasEars && ring.size() > 3 && !isEar(before, ring[tip], after)) {
            ++tip;
            ++tried;
            continue;
        }
        geometry.triangles.push_back({before, ring[tip], after});
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
        tried = 0;
    }
}

} // namespace zstep
