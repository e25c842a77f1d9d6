#include "Standing.h"

#include <glm/geometric.hpp>

namespace zstep {
namespace {

/// A line or a point repeats its last corner.
std::array<glm::dvec3, 3> cornersOf(const Frame &frame, PrimitiveRef primitive)
{
    const DrawCall &draw = frame.draws()[primitive.draw];
    const auto vertices = draw.geometry->cornersOf(primitive.index);
    return {draw.worldPoint(vertices.front()), draw.worldPoint(vertices[vertices.size() / 2]),
            draw.worldPoint(vertices.back())};
}

glm::dvec3 across(const std::array<glm::dvec3, 3> &corners)
{
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

} // namespace

bool areCoplanar(const Frame &frame, const TrueLayer &a, const TrueLayer &b)
{
    if (isNearer(a, b) || isNearer(b, a) || (a.thin && b.thin))
        return false;
    auto larger = cornersOf(frame, a.primitive);
    auto smaller = cornersOf(frame, b.primitive);
    if (glm::length(across(larger)) < glm::length(across(smaller)))
        std::swap(larger, smaller);
    const glm::dvec3 normal = unit(across(larger));
    // Models come as floats.
    constexpr double tolerance = 1e-6;
    return std::ranges::all_of(smaller, [&](const glm::dvec3 &corner) {
        return std::abs(glm::dot(normal, corner - larger[0])) <=
               tolerance * (glm::length(corner) + glm::length(larger[0]));
    });
}

double pullOf(const DrawCall &draw, Nearer nearer)
{
    const DepthBias &bias = draw.state.depthBias;
    return (bias.slope != 0 ? bias.slope : bias.constant) * (nearer == Nearer::Smaller ? -1 : 1);
}

std::vector<std::int64_t> fragmentsByDraw(const Frame &frame)
{
    std::vector<std::int64_t> counts(frame.draws().size());
    for (const Chunk &chunk : frame.chunks()) {
        const Operation &operation = frame.operations()[chunk.operation];
        if (operation.sorted.empty() && chunk.size > 0)
            counts[operation.draw] += chunk.fragments;
        for (std::size_t i = 0; !operation.sorted.empty() && i < chunk.size; ++i)
            counts[operation.sorted[chunk.firstPosition + i].draw] += frame.fragmentsIn(chunk.firstSlot + i);
    }
    return counts;
}

std::int64_t presentedAt(const Frame &frame)
{
    const auto &operations = frame.operations();
    const auto last =
        std::ranges::find(operations.rbegin(), operations.rend(), Action::Present, &Operation::action);
    return last == operations.rend() ? frame.lastStep() : last->firstStep;
}

} // namespace zstep
