// Compiles a scene to passes: it places, lights and sorts its draws, and drops the hidden ones.
#pragma once

#include "Film.h"
#include "Viewpoint.h"

namespace zstep {

class SceneFilm final : public Film
{
public:
    explicit SceneFilm(std::shared_ptr<const Scene> scene) : m_scene(std::move(scene)) {}

    const std::shared_ptr<const Scene> &scene() const { return m_scene; }

    int frameCount() const override { return m_scene->animation.frames; }
    std::vector<Pass> passesOf(int frame, Cancel cancel) const override;
    int firstFrameNeededFor(int frame) const override;

private:
    std::shared_ptr<const Scene> m_scene;
};

std::shared_ptr<const Film> filmOf(std::shared_ptr<const Scene> scene);
std::shared_ptr<const Film> filmOf(const Scene &scene);

// The way back, from a Frame or a Timeline whose film is a scene's.

const std::shared_ptr<const Scene> &sharedSceneOf(const auto &drawn)
{
    return dynamic_cast<const SceneFilm &>(*drawn.film()).scene();
}

const Scene &sceneOf(const auto &drawn)
{
    return *sharedSceneOf(drawn);
}

/// The command that one of the frame's draws was made from.
const Draw &sourceOf(const auto &frame, const ClipDraw &draw)
{
    return std::get<Draw>(sceneOf(frame).commands[draw.command]);
}

const Mesh &meshOf(const auto &frame, const ClipDraw &draw)
{
    return *sceneOf(frame).findMesh(draw.name);
}

Viewpoint viewpointOf(const auto &frame)
{
    return {sceneOf(frame), frame.number()};
}

} // namespace zstep
