#include "Misses.h"

#include <glm/geometric.hpp>

namespace zstep {
namespace {

/// The distance at which the ray through a pixel's centre meets a triangle, if it does.
std::optional<double> distanceAt(const DrawCall &draw, std::size_t triangle, Pixel pixel)
{
    // A hair right of the centre and less below it, which is the rule for top and left edges.
    const glm::dvec2 centre(pixel.x + 0.5 + 1e-7, pixel.y + 0.5 + 1e-11);
    glm::dvec3 x;
    glm::dvec3 y;
    glm::dvec3 distance;
    glm::dvec3 w;
    for (int corner = 0; corner < 3; ++corner) {
        const std::uint32_t vertex = draw.geometry->triangles[triangle][corner];
        const ClipPoint point = draw.corner(vertex);
        const glm::dvec2 place = hasPlaceOnScreen(point)
                                     ? toScreen(point, draw.projection).at.inPixels() * point.w
                                     : glm::dvec2(point.x, point.y);
        x[corner] = place.x - centre.x * point.w;
        y[corner] = place.y - centre.y * point.w;
        distance[corner] = point.distance;
        w[corner] = point.w;
    }
    glm::dvec3 shares = glm::cross(x, y);
    shares /= shares.x + shares.y + shares.z;
    if (shares.x > 0 && shares.y > 0 && shares.z > 0 && glm::dot(shares, w) > 0)
        return glm::dot(shares, distance);
    return std::nullopt;
}

std::optional<Loss> lossOf(const DrawCall &draw, std::size_t triangle, Pixel pixel)
{
    const auto &[a, b, c] = draw.geometry->triangles[triangle];
    const std::array at{draw.vertices[a].at, draw.vertices[b].at, draw.vertices[c].at};
    if (std::min({at[0].x, at[1].x, at[2].x}) != DrawCall::outside &&
        (draw.state.cull == Cull::None || !boxOf(at[0], at[1], at[2]).contains(pixel)))
        return std::nullopt;
    const auto distance = distanceAt(draw, triangle, pixel);
    if (!distance)
        return std::nullopt;

    const Projection &projection = draw.projection;
    if (*distance < projection.nearPlane || *distance > projection.farPlane) {
        const double middle = (projection.nearPlane + projection.farPlane) / 2;
        const bool made =
            std::ranges::any_of(spansOf(draw, static_cast<std::uint32_t>(triangle)), [&](Span span) {
                return span.y == pixel.y && span.left <= pixel.x && pixel.x < span.right;
            });
        if (made)
            return std::nullopt;
        return projection.remoteness(*distance) < projection.remoteness(middle) ? Loss::BeforeNear
                                                                                : Loss::BeyondFar;
    }
    const Fate fate = assemble(draw, triangle).fate;
    if (fate == Fate::CulledBack || fate == Fate::CulledFront)
        return fate == Fate::CulledBack ? Loss::CulledBack : Loss::CulledFront;
    return std::nullopt;
}

} // namespace

std::vector<Miss> missesAt(const Frame &frame, Pixel pixel, Cancel cancel)
{
    std::vector<bool> loses;
    for (const DrawCall &draw : frame.draws())
        loses.push_back(
            draw.state.cull != Cull::None ||
            std::any_of(draw.vertices.data(), draw.vertices.data() + draw.vertices.size(),
                        [](const ScreenPoint &vertex) { return vertex.at.x == DrawCall::outside; }));
    std::vector<Miss> misses;
    for (const Chunk &chunk : frame.chunks()) {
        const Operation &operation = frame.operations()[chunk.operation];
        if (chunk.size == 0 || (operation.sorted.empty() && !loses[operation.draw]))
            continue;
        cancel.check();
        std::int64_t step = chunk.firstStep;
        for (std::size_t i = 0; i < chunk.size; step += frame.stepsIn(chunk.firstSlot + i++)) {
            const PrimitiveRef primitive = operation.primitive(chunk.firstPosition + i);
            const DrawCall &draw = frame.draws()[primitive.draw];
            if (primitive.index < draw.geometry->triangles.size())
                if (const auto loss = lossOf(draw, primitive.index, pixel))
                    misses.push_back({primitive, *loss, step});
        }
    }
    return misses;
}

} // namespace zstep
