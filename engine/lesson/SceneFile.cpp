#include "SceneFile.h"

#include "Limits.h"
#include "Model.h"
#include "SceneKeys.h"
#include "Surface.h"

#include <glm/geometric.hpp>

namespace zstep {
namespace {

QString sizeMessage()
{
    return Messages::tr("This is more than the limit of %1 million primitives or %2 million vertices. Use "
                        "fewer samples or draws.")
        .arg(limits::primitives / 1'000'000)
        .arg(limits::vertices / 1'000'000);
}

struct Size {
    std::int64_t primitives = 0;
    std::int64_t vertices = 0;

    void add(const Geometry &geometry)
    {
        primitives += static_cast<std::int64_t>(geometry.primitiveCount());
        vertices += std::ssize(geometry.positions);
    }
    bool tooLarge() const { return primitives > limits::primitives || vertices > limits::vertices; }
};

std::optional<SceneFault> findCameraFault(const Scene &scene)
{
    const Camera &camera = *scene.camera;
    constexpr double nearest = 1e-12;
    if (!camera.orthoHeight && camera.nearPlane < nearest)
        return SceneFault{{"camera", "near"},
                          Messages::tr("Under perspective the near plane must be in front of the eye. Use a "
                                       "number above 0, such as 0.1.")};
    if (camera.farPlane <= camera.nearPlane)
        return SceneFault{{"camera", "far"}, Messages::tr("The far plane must lie beyond the near plane.")};
    const glm::dvec3 view = unit(camera.target - camera.eye);
    if (view == glm::dvec3(0))
        return SceneFault{{"camera", "eye"},
                          Messages::tr("The eye is at the target, so it looks nowhere. Move one of them.")};
    if (glm::length(glm::cross(view, unit(camera.up))) < 1e-9)
        return SceneFault{
            {"camera", "up"},
            Messages::tr("The camera looks along its own “up”. Give another, such as up: [0, 0, -1].")};
    if (!scene.clampsDepth() && !scene.canvas.format.isFloat())
        return SceneFault{
            {"camera", "depth"},
            Messages::tr("This convention stores depths outside 0 to 1. Use the depth format d32f.")};
    return std::nullopt;
}

std::optional<QString> findDrawFault(const Scene &scene, const Draw &draw, bool usesHorizon, Size &size)
{
    const Mesh *mesh = scene.findMesh(draw.mesh);
    if (!mesh) {
        QStringList names;
        for (const Mesh &each : scene.meshes)
            names << QString::fromStdString(each.name);
        const QString name = QString::fromStdString(draw.mesh);
        return Messages::tr("There is no mesh called “%1”.").arg(name) + u' ' + suggestName(name, names);
    }
    const Geometry &geometry = *mesh->geometry;
    size.add(geometry);
    if (size.tooLarge())
        return sizeMessage();
    if (!usesHorizon)
        return std::nullopt;
    if (geometry.lines.size() != geometry.primitiveCount())
        return Messages::tr("The floating horizon hides only lines. Draw this mesh as lines, or switch the "
                            "horizon off for it.");
    return std::nullopt;
}

std::int64_t countSlices(const Geometry &geometry)
{
    std::int64_t slices = 0;
    for (std::size_t line = 0; line < geometry.lines.size(); ++line)
        slices += continuesSlice(geometry, line) ? 0 : 1;
    return slices;
}

/// The key that a camera names decides its kind, whatever kind it inherits.
void readProjection(const Node &changes, Scene &scene)
{
    const Node *camera = changes.find("camera");
    if (!camera || !camera->find("fov-y"))
        return;
    if (camera->find("ortho-height") && scene.camera->orthoHeight)
        camera->fail(Messages::tr("A camera takes “fov-y” or “ortho-height”. Remove one of them."));
    scene.camera->orthoHeight.reset();
}

/// The commands of a scene that names no frame: those of its base, or the default ones if the base had those.
std::vector<Command> impliedCommands(const Scene &scene, const Scene &base)
{
    return base.commands.empty() || base.commands == defaultCommands(base) ? defaultCommands(scene)
                                                                           : base.commands;
}

/// The deepest node on the path that the file really has.
const Node &nodeAt(const Node &root, const QStringList &path)
{
    const Node *node = &root;
    for (const QString &step : path) {
        const Node *next = node->isList() && step.toUInt() < node->items.size() ? &node->items[step.toUInt()]
                                                                                : node->find(step);
        if (!next)
            break;
        node = next;
    }
    return *node;
}

} // namespace

std::optional<SceneFault> findFault(const Scene &scene)
{
    if (scene.camera)
        if (auto fault = findCameraFault(scene))
            return fault;

    const auto first = scene.statesIn(0);
    const auto later = scene.statesIn(scene.animation.frames - 1);
    Size size;
    std::int64_t slices = 0;
    for (std::size_t index = 0; index < scene.commands.size(); ++index) {
        const auto fault = [&](const QString &message) {
            return SceneFault{{"frame", QString::number(index)}, message};
        };
        const Command &each = scene.commands[index];
        const auto *draw = std::get_if<Draw>(&each);
        const auto *clear = std::get_if<Clear>(&each);
        if (!scene.canvas.format.hasStencil && !clear && usesStencil(each))
            return fault(Messages::tr("This depth format has no stencil. Use the depth format d24s8."));
        if (clear && clear->depth && scene.clampsDepth() && (*clear->depth < 0 || *clear->depth > 1))
            return fault(Messages::tr("Depths run from 0 to 1 here. Clear to a value in that range, or give "
                                      "the camera the depth convention “distance” or “view-z”."));
        if (!draw)
            continue;
        const bool usesHorizon =
            draw->ownState.appliedTo(first[index]).horizon || draw->ownState.appliedTo(later[index]).horizon;
        if (const auto message = findDrawFault(scene, *draw, usesHorizon, size))
            return fault(*message);
        slices += usesHorizon ? countSlices(*scene.findMesh(draw->mesh)->geometry) : 0;
        if (slices > limits::horizonSlices)
            return fault(Messages::tr("The floating horizon takes at most %1 slices in a frame.")
                             .arg(limits::horizonSlices));
    }
    return std::nullopt;
}

void SceneReader::makeGeometry(Mesh &mesh, const Node &where)
{
    Recipe &recipe = mesh.recipe;
    const QString file = QString::fromStdString(recipe.file);
    if (!file.isEmpty())
        recipe.file =
            QDir::cleanPath(m_folder.absoluteFilePath(QString(file).replace(u'\\', u'/'))).toStdString();
    Size size;
    for (const auto &[made, geometry] : m_made) {
        if (made == recipe) {
            mesh.geometry = geometry;
            return;
        }
        size.add(*geometry);
    }

    const Samples samples =
        recipe.samples.value_or(recipe.shape == Shape::Plane ? Samples{2, 2} : Samples{49, 25});
    const std::int64_t count = std::int64_t{samples[0]} * samples[1];
    if (Size{size.primitives + count * (recipe.topology == Topology::Triangles ? 2 : 1),
             size.vertices + count}
            .tooLarge())
        nodeAt(where, {"samples"}).fail(sizeMessage());
    try {
        mesh.geometry = std::make_shared<const Geometry>(
            recipe.shape     ? makeShape(*recipe.shape, samples, recipe.topology, recipe.tube)
            : recipe.surface ? makeSurface(*recipe.surface, samples, recipe.topology, m_loading.cancel)
                             : readModel(QString::fromStdString(recipe.file), m_loading));
    } catch (const BadInput &error) {
        if (error.problem.mark.line > 0)
            throw;
        if (recipe.surface)
            nodeAt(where, {"surface"}).fail(error.problem.message);
        nodeAt(where, {"file"})
            .fail(Messages::tr("The model “%1” cannot be used. %2").arg(file, error.problem.message));
    }
    m_made.emplace_back(recipe, mesh.geometry);
}

Scene SceneReader::read(const Node &changes, const Scene &base)
{
    m_loading.cancel.check();
    Scene scene = base;
    sceneKeys().read(changes, scene);
    readProjection(changes, scene);
    for (Mesh &mesh : scene.meshes)
        if (!mesh.geometry)
            makeGeometry(mesh, nodeAt(changes, {"meshes", QString::fromStdString(mesh.name)}));
    if (!changes.find("frame"))
        scene.commands = impliedCommands(scene, base);
    m_parts += 1 + std::ssize(scene.commands) + std::ssize(scene.meshes);
    if (m_parts > limits::sceneParts)
        changes.fail(Messages::tr("The lesson's scenes have more than the limit of %1 commands and meshes in "
                                  "all. Split the lesson.")
                         .arg(limits::sceneParts));
    if (const auto fault = findFault(scene))
        nodeAt(changes, fault->path).fail(fault->message);
    return scene;
}

Node writeScene(const Scene &scene, const QDir &folder, const Scene &base)
{
    // Meshes may be large, so only those that differ are spelt out.
    Scene changed = scene;
    Scene original = base;
    std::erase_if(changed.meshes, [&](const Mesh &mesh) {
        return std::ranges::find(base.meshes, mesh) != base.meshes.end();
    });
    original.meshes.clear();
    for (Mesh &mesh : changed.meshes)
        if (!mesh.recipe.file.empty())
            mesh.recipe.file =
                folder.relativeFilePath(QString::fromStdString(mesh.recipe.file)).toStdString();
    if (changed.camera && changed.camera->orthoHeight)
        changed.camera->fovY = original.camera.value_or(Camera()).fovY;

    // Records are read as changes, so they are written as changes too.
    Node node = sceneKeys().write(changed, original);
    if (changed.canvas != original.canvas || base.meshes.empty())
        node.set("canvas", canvasKeys()
                               .write(changed.canvas, original.canvas)
                               .set("width", writeNumber(double(scene.canvas.width)))
                               .set("height", writeNumber(double(scene.canvas.height))));
    if (changed.camera && original.camera && changed.camera != original.camera)
        node.set("camera", cameraKeys().write(*changed.camera, *original.camera));
    if (changed.sort != original.sort)
        node.set("sort", sortKeys().write(changed.sort, original.sort));

    if (changed.animation != original.animation)
        node.set("animation", animationKeys().write(changed.animation, original.animation));

    Node meshNodes = meshes().write(changed.meshes);
    for (const Mesh &before : base.meshes) {
        const QString name = QString::fromStdString(before.name);
        if (!scene.findMesh(before.name))
            meshNodes.set(name, Node::scalar("none"));
        if (const Mesh *after = changed.findMesh(before.name)) {
            Node &written = meshNodes.items[after - changed.meshes.data()];
            written.set("color", color().write(after->color));
            if (after->shading != before.shading)
                written.set("shading", *meshKeys().writeAll({.shading = after->shading}).find("shading"));
        }
    }
    if (!meshNodes.keys.empty())
        node.set("meshes", meshNodes);
    if (!node.keys.empty() && (base.meshes.empty() || scene.commands != impliedCommands(scene, base)))
        node.set("frame", listOf(command()).write(scene.commands));
    return node;
}

} // namespace zstep
