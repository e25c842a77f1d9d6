// Diffuse lighting, worked out in world space.
#pragma once

#include "Projection.h"

namespace zstep {

class Lighting
{
public:
    Lighting(const Scene &scene, const Projection &projection);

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

} // namespace zstep
