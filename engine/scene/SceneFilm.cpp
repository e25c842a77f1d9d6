#include "SceneFilm.h"

#include "Carryover.h"
#include "Lighting.h"
#include "Sort.h"

namespace zstep {
namespace {

ClipDraw compile(const Scene &scene, const Viewpoint &viewpoint, int frame, int command,
                 const RenderState &inForce)
{
    const Draw &written = std::get<Draw>(scene.commands[command]);
    const Mesh &mesh = *scene.findMesh(written.mesh);
    const glm::dmat4 modelToWorld = written.modelToWorld(frame);
    ClipDraw draw{.geometry = mesh.geometry,
                  .modelToClip = viewpoint.worldToClip() * modelToWorld,
                  .projection = static_cast<const Projection &>(viewpoint),
                  .color = mesh.color,
                  .state = written.ownState.appliedTo(inForce),
                  .name = mesh.name,
                  .command = command,
                  .modelToWorld = modelToWorld,
                  .overlay = written.overlay};
    draw.light = illuminate(draw, mesh.shading, scene, viewpoint);
    return draw;
}

} // namespace

std::vector<Pass> SceneFilm::passesOf(int frame, Cancel cancel) const
{
    const Scene &scene = *m_scene;
    const Viewpoint viewpoint(scene, frame);
    const std::vector<RenderState> states = scene.statesIn(frame);
    std::vector<Pass> passes(1);
    Pass &pass = passes.back();
    pass = {.attachments = scene.attachments(), .firstState = states.front(), .lastState = states.back()};

    // Sorting reorders each run of draws between clears and presents.
    std::uint32_t firstOfRun = 0;
    const auto finishRun = [&] {
        if (scene.sort.active())
            addSorted(pass, firstOfRun, scene.sort, cancel);
        firstOfRun = static_cast<std::uint32_t>(pass.draws.size());
    };

    for (int index = 0; index < std::ssize(scene.commands); ++index) {
        cancel.check();
        const Command &command = scene.commands[index];
        if (const auto *written = std::get_if<Draw>(&command)) {
            if (written->hidden)
                continue;
            ClipDraw draw = compile(scene, viewpoint, frame, index, states[index]);
            scene.sort.active() ? pass.draws.push_back(std::move(draw)) : pass.add(std::move(draw));
        } else if (const auto *clear = std::get_if<Clear>(&command)) {
            finishRun();
            pass.add(*clear, states[index], index);
        } else if (const auto *present = std::get_if<Present>(&command)) {
            finishRun();
            pass.commands.push_back(
                {.action = Action::Present, .command = index, .state = states[index], .present = *present});
        } else if (!scene.sort.active()) {
            pass.commands.push_back(
                {.action = Action::SetState, .command = index, .state = states[index + 1]});
        }
    }
    finishRun();
    return passes;
}

int SceneFilm::firstFrameNeededFor(int frame) const
{
    return firstFrameThatMatters(*m_scene, frame);
}

std::shared_ptr<const Film> filmOf(std::shared_ptr<const Scene> scene)
{
    return std::make_shared<const SceneFilm>(std::move(scene));
}

std::shared_ptr<const Film> filmOf(const Scene &scene)
{
    return filmOf(std::make_shared<const Scene>(scene));
}

} // namespace zstep
