// A scene's camera in one frame: from the world to clip space, and back.
#pragma once

#include "Scene.h"

namespace zstep {

class Viewpoint : public Projection
{
public:
    Viewpoint(const Scene &scene, int frame);

    /// None in pixel space, where the world is the canvas.
    const std::optional<Camera> &camera() const { return m_camera; }
    /// Gives a ClipPoint's x, y, distance and w.
    const glm::dmat4 &worldToClip() const { return m_worldToClip; }
    /// As the camera has it: x to its right, y up, and minus the distance. There must be a camera.
    glm::dvec3 inViewSpace(const glm::dvec3 &world) const;
    /// The same point in the units of a graphics API, where the picture runs from -w to w with y up, and z /
    /// w is the depth.
    glm::dvec4 inApiUnits(const ClipPoint &point) const;
    /// The point of the world seen at this canvas position and distance.
    glm::dvec3 unproject(const glm::dvec2 &position, double distance) const;

private:
    std::optional<Camera> m_camera;
    glm::dvec2 m_size;
    glm::dmat4 m_worldToClip{1};
    glm::dmat4 m_viewToClip{1};
};

} // namespace zstep
