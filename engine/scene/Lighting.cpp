#include "Lighting.h"

#include <glm/common.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/matrix.hpp>

namespace zstep {
namespace {

class Lighting
{
public:
    Lighting(const Scene &scene, const Viewpoint &viewpoint);

    /// The factor for a surface's colour: the ambient light, plus the rest of full brightness from each
    /// light by the cosine of its angle. A zero normal, as on a line or a point without one, is fully lit.
    Color at(const glm::dvec3 &position, const glm::dvec3 &normal) const;
    /// The same for the side of a triangle that the eye sees.
    Color onFace(const glm::dvec3 &a, const glm::dvec3 &b, const glm::dvec3 &c) const;
    const glm::dvec4 &eye() const { return m_eye; }

private:
    std::vector<Light> m_lights;
    double m_ambient;
    glm::dvec4 m_eye; ///< A direction, with w = 0, unless the view is perspective.
};

Lighting::Lighting(const Scene &scene, const Viewpoint &viewpoint)
    : m_lights(scene.lights), m_ambient(scene.ambient), m_eye(0, 0, -viewpoint.remoteness(1), 0)
{
    glm::dmat4 viewToWorld(1);
    if (const auto &camera = viewpoint.camera()) {
        viewToWorld = glm::inverse(camera->worldToView());
        m_eye = viewpoint.perspective() ? glm::dvec4(camera->eye, 1)
                                        : glm::dvec4(camera->eye - camera->target, 0);
    }
    for (Light &light : m_lights) {
        const glm::dmat4 toWorld = light.followCamera ? viewToWorld : glm::dmat4(1);
        light.direction = unit(glm::dmat3(toWorld) * light.direction);
        if (light.position)
            light.position = glm::dvec3(toWorld * glm::dvec4(*light.position, 1));
    }
}

Color Lighting::at(const glm::dvec3 &position, const glm::dvec3 &normal) const
{
    if (normal == glm::dvec3(0))
        return Color(1);
    glm::dvec3 sum(m_ambient);
    for (const Light &light : m_lights) {
        const glm::dvec3 toLight = light.position ? unit(*light.position - position) : -light.direction;
        sum += glm::dvec3(light.color) * ((1 - m_ambient) * std::max(0.0, glm::dot(normal, toLight)));
    }
    return {glm::min(sum, 1.0), 1};
}

Color Lighting::onFace(const glm::dvec3 &a, const glm::dvec3 &b, const glm::dvec3 &c) const
{
    const glm::dvec3 centre = (a + b + c) / 3.0;
    const glm::dvec3 normal = unit(glm::cross(b - a, c - a));
    const glm::dvec3 toEye = glm::dvec3(m_eye) - centre * m_eye.w;
    return at(centre, glm::dot(normal, toEye) < 0 ? -normal : normal);
}

} // namespace

Illumination illuminate(const ClipDraw &draw, Shading shading, const Scene &scene, const Viewpoint &viewpoint)
{
    if (scene.lights.empty() || shading == Shading::Unlit)
        return {};
    const Lighting lighting(scene, viewpoint);
    Illumination light;
    const Geometry &geometry = *draw.geometry;
    if (shading == Shading::Flat || (shading == Shading::Automatic && geometry.normals.empty())) {
        light.onFace = computeEach<Color>(geometry.triangles.size(), [&](std::size_t triangle) {
            const auto &[a, b, c] = geometry.triangles[triangle];
            return lighting.onFace(draw.worldPoint(a), draw.worldPoint(b), draw.worldPoint(c));
        });
        return light;
    }
    const auto averaged = geometry.normals.empty() ? averagedNormals(geometry) : std::vector<glm::vec3>();
    const auto &normals = geometry.normals.empty() ? averaged : geometry.normals;
    const glm::dmat3 normalToWorld = glm::inverseTranspose(glm::dmat3(draw.modelToWorld));
    const auto lightFrom = [&](double side) {
        return computeEach<Color>(normals.size(), [&](std::size_t vertex) {
            return lighting.at(draw.worldPoint(vertex),
                               unit(normalToWorld * glm::dvec3(normals[vertex])) * side);
        });
    };
    light.atVertex = lightFrom(1);
    if (!geometry.twoSided)
        return light;

    light.atVertexBack = lightFrom(-1);
    const glm::dvec4 eye = glm::inverse(draw.modelToWorld) * lighting.eye();
    light.showsBack = computeEach<bool>(geometry.triangles.size(), [&](std::size_t triangle) {
        const auto &[a, b, c] = geometry.triangles[triangle];
        const auto &at = geometry.positions;
        const glm::dvec3 across = glm::cross(at[b] - at[a], at[c] - at[a]);
        return glm::dot(across, glm::dvec3(eye) - at[a] * eye.w) *
                   glm::dot(across, glm::dvec3(normals[a] + normals[b] + normals[c])) <
               0;
    });
    return light;
}

} // namespace zstep
