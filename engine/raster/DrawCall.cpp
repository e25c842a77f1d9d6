#include "DrawCall.h"

#include "Lighting.h"

#include <glm/gtc/matrix_inverse.hpp>
#include <oneapi/tbb/parallel_for.h>

namespace zstep {
namespace {

template <typename T>
BigArray<T> computeEach(std::size_t count, const auto &compute)
{
    constexpr std::size_t grain = 2048;
    BigArray<T> results(count);
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto &range) {
        for (std::size_t i = range.begin(); i != range.end(); ++i)
            results[i] = compute(i);
    });
    return results;
}

void light(DrawCall &draw, const Lighting &lighting)
{
    const Geometry &geometry = *draw.geometry;
    const Shading shading = draw.mesh->shading;
    if (shading == Shading::Flat || (shading == Shading::Automatic && geometry.normals.empty())) {
        draw.faceLight = computeEach<Color>(geometry.triangles.size(), [&](std::size_t triangle) {
            const auto &[a, b, c] = geometry.triangles[triangle];
            return lighting.onFace(draw.worldPoint(a), draw.worldPoint(b), draw.worldPoint(c));
        });
        return;
    }
    const auto averaged = geometry.normals.empty() ? averagedNormals(geometry) : std::vector<glm::vec3>();
    const auto &normals = geometry.normals.empty() ? averaged : geometry.normals;
    const glm::dmat3 normalToWorld = glm::inverseTranspose(glm::dmat3(draw.modelToWorld));
    const auto lightFrom = [&](double side) {
        return computeEach<Color>(normals.size(), [&](std::size_t vertex) {
            return lighting.at(draw.worldPoint(static_cast<std::uint32_t>(vertex)),
                               unit(normalToWorld * glm::dvec3(normals[vertex])) * side);
        });
    };
    draw.vertexLight = lightFrom(1);
    if (!geometry.twoSided)
        return;

    draw.backLight = lightFrom(-1);
    const glm::dvec4 eye = glm::inverse(draw.modelToWorld) * lighting.eye();
    draw.showsBack = computeEach<bool>(geometry.triangles.size(), [&](std::size_t triangle) {
        const auto &[a, b, c] = geometry.triangles[triangle];
        const auto &at = geometry.positions;
        const glm::dvec3 across = glm::cross(at[b] - at[a], at[c] - at[a]);
        return glm::dot(across, glm::dvec3(eye) - at[a] * eye.w) *
                   glm::dot(across, glm::dvec3(normals[a] + normals[b] + normals[c])) <
               0;
    });
}

} // namespace

DrawCall::DrawCall(const Scene &scene, int frame, int commandIndex, const RenderState &stateInForce)
    : command(commandIndex), source(&std::get<Draw>(scene.commands[commandIndex])),
      mesh(scene.findMesh(source->mesh)), geometry(mesh->geometry.get()),
      state(source->ownState.appliedTo(stateInForce)), canvas(scene.canvas), clampsDepth(scene.clampsDepth()),
      projection(scene, frame), modelToWorld(source->modelToWorld(frame)),
      modelToClip(projection.worldToClip() * modelToWorld)
{
    vertices = computeEach<ScreenPoint>(geometry->positions.size(), [this](std::size_t vertex) {
        const ClipPoint point = clipPoint(geometry->positions[vertex]);
        return projection.inside(point) ? projection.toScreen(point) : ScreenPoint{{outside, outside}, 0};
    });
    if (!scene.lights.empty() && mesh->shading != Shading::Unlit)
        light(*this, Lighting(scene, projection));
    if (state.horizon)
        horizons = Horizons(*this);
}

bool isSeeThrough(const DrawCall &draw)
{
    const auto translucent = [](const Color &color) { return color.a < 1; };
    return draw.state.blend == Blend::Add ||
           (draw.state.blend == Blend::Alpha &&
            (translucent(draw.mesh->color) || std::ranges::any_of(draw.geometry->colors, translucent)));
}

} // namespace zstep
