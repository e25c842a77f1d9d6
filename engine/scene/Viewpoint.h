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
    /// The point of the world seen at this canvas position and distance.
    glm::dvec3 unproject(const glm::dvec2 &position, double distance) const;

private:
    std::optional<Camera> m_camera;
    glm::dmat4 m_worldToClip{1};
    glm::dmat4 m_viewToClip{1};
};

} // namespace zstep
