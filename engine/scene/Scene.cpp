#include "Scene.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <utility>

namespace zstep {

const Mesh *Scene::findMesh(std::string_view name) const
{
    const auto found = std::ranges::find(meshes, name, &Mesh::name);
    return found == meshes.end() ? nullptr : &*found;
}

Mesh *Scene::findMesh(std::string_view name)
{
    return const_cast<Mesh *>(std::as_const(*this).findMesh(name));
}

bool Scene::clampsDepth() const
{
    return !camera || camera->depth == DepthConvention::Standard ||
           camera->depth == DepthConvention::Reversed;
}

Nearer Scene::nearer() const
{
    if (!camera)
        return canvas.nearer;
    const bool greater =
        camera->depth == DepthConvention::Reversed || camera->depth == DepthConvention::ViewZ;
    return greater ? Nearer::Greater : Nearer::Smaller;
}

double Scene::farDepth() const
{
    if (clampsDepth())
        return nearer() == Nearer::Smaller ? 1 : 0;
    return nearer() == Nearer::Smaller ? camera->farPlane : -camera->farPlane;
}

Attachments Scene::attachments() const
{
    return {canvas.width, canvas.height, canvas.format, clampsDepth(), usesStencil(), doubleBuffered()};
}

bool Scene::doubleBuffered() const
{
    return std::ranges::any_of(
        commands, [](const Command &command) { return std::holds_alternative<Present>(command); });
}

bool Scene::usesDepth() const
{
    for (const int frame : {0, std::min(animation.frames - 1, 1)}) {
        const std::vector<RenderState> states = statesIn(frame);
        for (std::size_t index = 0; index < commands.size(); ++index)
            if (const auto *draw = std::get_if<Draw>(&commands[index]);
                draw && draw->ownState.appliedTo(states[index]).depthTest)
                return true;
    }
    return false;
}

bool Scene::usesStencil() const
{
    return std::ranges::any_of(commands, zstep::usesStencil);
}

std::vector<RenderState> Scene::statesIn(int frame) const
{
    // Every frame makes the same changes, so every frame after the first starts as the first one ended.
    std::vector<RenderState> states{frame == 0 ? RenderState{} : statesIn(0).back()};
    for (const Command &command : commands) {
        const auto *change = std::get_if<StateChange>(&command);
        states.push_back(change ? change->appliedTo(states.back()) : states.back());
    }
    return states;
}

std::vector<Command> defaultCommands(const Scene &scene)
{
    std::vector<Command> commands{Clear{.color = Color(0, 0, 0, 1), .depth = scene.farDepth()}};
    if (scene.nearer() == Nearer::Greater)
        commands.emplace_back(StateChange::between({}, {.depthFunc = CompareFunc::GreaterEqual}));
    for (const Mesh &mesh : scene.meshes)
        commands.emplace_back(Draw{.mesh = mesh.name});
    return commands;
}

Bounds Bounds::of(std::span<const glm::dvec3> positions)
{
    if (positions.empty())
        return {};
    Bounds bounds{positions.front(), positions.front()};
    for (const glm::dvec3 &position : positions) {
        bounds.low = glm::min(bounds.low, position);
        bounds.high = glm::max(bounds.high, position);
    }
    return bounds;
}

double Bounds::radius() const
{
    return glm::distance(low, high) / 2;
}

} // namespace zstep
