#include "SceneEdits.h"

#include <glm/matrix.hpp>

namespace zstep {
namespace {

/// Dragged values stay readable in a saved file.
glm::dvec3 tidy(const glm::dvec3 &point)
{
    return glm::round(point * 1e4) / 1e4;
}

} // namespace

void moveCommand(Scene &scene, int from, int to)
{
    const Command moved = scene.commands[from];
    scene.commands.erase(scene.commands.begin() + from);
    scene.commands.insert(scene.commands.begin() + to, moved);
}

void removeCommand(Scene &scene, int index)
{
    const Command removed = scene.commands[index];
    scene.commands.erase(scene.commands.begin() + index);
    const auto *draw = std::get_if<Draw>(&removed);
    const auto drawsIt = [&](const Command &command) {
        return std::holds_alternative<Draw>(command) && std::get<Draw>(command).mesh == draw->mesh;
    };
    if (draw && std::ranges::none_of(scene.commands, drawsIt))
        std::erase_if(scene.meshes, [&](const Mesh &mesh) { return mesh.name == draw->mesh; });
}

int addTriangle(Scene &scene, int frame, const glm::dvec2 &around)
{
    int number = 1;
    const auto name = [&] { return "triangle-" + std::to_string(number); };
    while (scene.findMesh(name()))
        ++number;

    const Viewpoint projection(scene, frame);
    const double distance = scene.camera ? glm::distance(scene.camera->eye, scene.camera->target) : 0.4;
    const double reach = std::max(1.0, std::round(std::min(scene.canvas.width, scene.canvas.height) / 4.0));
    Geometry geometry{.triangles = {{0, 1, 2}}};
    for (const glm::dvec2 corner : {glm::dvec2(0, -1), glm::dvec2(-1, 1), glm::dvec2(1, 1)})
        geometry.positions.push_back(
            tidy(projection.unproject(glm::round(around) + corner * reach, distance)));
    constexpr std::array colors{Color(0.2F, 0.5F, 1, 1), Color(1, 0.7F, 0.1F, 1), Color(0.8F, 0.4F, 0.8F, 1),
                                Color(0.3F, 0.8F, 0.8F, 1)};
    scene.meshes.push_back({name(), std::make_shared<const Geometry>(std::move(geometry)),
                            colors[(number - 1) % colors.size()]});

    const bool endsWithPresent =
        !scene.commands.empty() && std::holds_alternative<Present>(scene.commands.back());
    const auto added =
        scene.commands.insert(scene.commands.end() - (endsWithPresent ? 1 : 0), Draw{.mesh = name()});
    return static_cast<int>(added - scene.commands.begin());
}

void removePrimitive(Scene &scene, const DrawCall &draw, std::uint32_t primitive)
{
    if (draw.geometry->primitiveCount() == 1 || primitive >= draw.geometry->triangles.size()) {
        removeCommand(scene, draw.command);
        return;
    }
    Geometry geometry = *draw.geometry;
    geometry.triangles.erase(geometry.triangles.begin() + primitive);
    scene.findMesh(draw.name)->geometry = std::make_shared<const Geometry>(std::move(geometry));
}

void moveVertices(Scene &scene, const Viewpoint &viewpoint, const DrawCall &draw,
                  std::span<const std::uint32_t> vertices, const glm::dvec2 &pixels, double distance)
{
    Geometry geometry = *draw.geometry;
    const glm::dmat4 worldToModel = glm::inverse(draw.modelToWorld);
    for (const std::uint32_t vertex : vertices) {
        const ClipPoint point = draw.corner(vertex);
        if (point.w <= 0)
            continue;
        const double moved = distance == 0 ? point.distance
                                           : std::clamp(point.distance + distance, draw.projection.nearPlane,
                                                        draw.projection.farPlane);
        const glm::dvec3 world = viewpoint.unproject(glm::dvec2(point.x, point.y) / point.w + pixels, moved);
        geometry.positions[vertex] = tidy(glm::dvec3(worldToModel * glm::dvec4(world, 1)));
    }
    if (Mesh *mesh = scene.findMesh(draw.name))
        mesh->geometry = std::make_shared<const Geometry>(std::move(geometry));
}

void setState(Scene &scene, int index, const StateChange &change)
{
    auto *draw = std::get_if<Draw>(&scene.commands[index]);
    (draw ? draw->ownState : std::get<StateChange>(scene.commands[index])).take(change.values, change.named);
    if (!draw)
        return;
    // A draw needs no state of its own where every frame gives it that anyway.
    StateChange::Names needless = change.named;
    for (const int frame : {0, scene.animation.frames - 1})
        needless &= ~StateChange::between(scene.statesIn(frame)[index], change.values).named;
    draw->ownState.drop(needless);
}

} // namespace zstep
