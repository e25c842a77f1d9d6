#include "Lighting.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace zstep {

Lighting::Lighting(const Scene &scene, const Projection &projection)
    : m_lights(scene.lights), m_ambient(scene.ambient), m_eye(0, 0, -projection.remoteness(1), 0)
{
    glm::dmat4 viewToWorld(1);
    if (const auto &camera = projection.camera()) {
        viewToWorld = glm::inverse(camera->worldToView());
        m_eye = projection.perspective() ? glm::dvec4(camera->eye, 1)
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

} // namespace zstep
