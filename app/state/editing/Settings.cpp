#include "Settings.h"

#include "Controls.h"
#include "SceneEdits.h"
#include "SceneKeys.h"

#include <glm/geometric.hpp>

namespace zstep {
namespace {

/// A row for each key of the part of the scene that `part` finds.
template <typename T>
void addRows(std::vector<Setting> &settings, const Table<T> &table, const T &now,
             const std::function<T &(Scene &)> &part, const QString &prefix = {})
{
    for (const Key<T> &key : table.rows())
        settings.push_back({prefix + key.form.key, key.form, key.write(now),
                            [&key, part](Scene &scene, const Node &value) { key.read(value, part(scene)); }});
}

template <typename T>
std::function<T &(Scene &)> commandAt(int index)
{
    return [index](Scene &scene) -> T & { return std::get<T>(scene.commands[index]); };
}

/// For a draw, the state that it runs under; for a state change, the state once it is done.
void addStateRows(std::vector<Setting> &settings, const Scene &scene, int index, int frame)
{
    const auto *draw = std::get_if<Draw>(&scene.commands[index]);
    const auto states = scene.statesIn(frame);
    const RenderState now = draw ? draw->ownState.appliedTo(states[index]) : states[index + 1];
    for (const Key<RenderState> &key : stateKeys().rows()) {
        settings.push_back(
            {key.form.key, key.form, key.write(now), [&key, index](Scene &edited, const Node &value) {
                 StateChange change;
                 stateChange().read(Node::map().set(key.form.key, value), change);
                 setState(edited, index, change);
             }});
    }
}

/// One number for a draw that is scaled alike along all axes, and otherwise the largest of its three.
Setting sizeRow(const Draw &draw, int index)
{
    const auto sizeOf = [](const glm::dvec3 &scale) {
        return std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
    };
    const Codec<double> codec = number(1e-6, 1e6);
    Form form = codec.form;
    form.key = controls::size;
    form.help = QT_TRANSLATE_NOOP("Keys", "Size");
    return {controls::size, form, codec.write(sizeOf(draw.scale)), [=](Scene &scene, const Node &value) {
                double size = 0;
                codec.read(value, size);
                glm::dvec3 &scale = commandAt<Draw>(index)(scene).scale;
                scale = (sizeOf(scale) > 0 ? scale / sizeOf(scale) : glm::dvec3(1)) * size;
            }};
}

void addCornerRows(std::vector<Setting> &settings, const Mesh &mesh)
{
    for (int corner = 0; hasHandles(mesh) && corner < std::ssize(mesh.geometry->positions); ++corner) {
        Form form = vector3().form;
        form.key = QString::number(corner);
        form.help = QT_TRANSLATE_NOOP("Keys", "Corner %1");
        const auto apply = [name = mesh.name, corner](Scene &scene, const Node &value) {
            Geometry geometry = *scene.findMesh(name)->geometry;
            vector3().read(value, geometry.positions[corner]);
            scene.findMesh(name)->geometry = std::make_shared<const Geometry>(std::move(geometry));
        };
        settings.push_back(
            {controls::corners, form, vector3().write(mesh.geometry->positions[corner]), apply, corner});
    }
}

/// A new depth convention takes along a format and clear values that can hold it.
void suitConvention(Scene &scene)
{
    if (!scene.clampsDepth())
        scene.canvas.format = {DepthFormat::floatBits, false};
    for (Command &each : scene.commands)
        if (auto *clear = std::get_if<Clear>(&each); clear && clear->depth && scene.clampsDepth())
            clear->depth = std::clamp(*clear->depth, 0.0, 1.0);
}

std::vector<Setting> sceneSettings(const Scene &scene)
{
    std::vector<Setting> settings;
    addRows<Canvas>(settings, canvasKeys(), scene.canvas, &Scene::canvas);
    std::ranges::stable_partition(settings,
                                  [](const Setting &setting) { return setting.control == u"depth-format"; });
    if (scene.camera) {
        std::erase_if(settings, [](const Setting &setting) { return setting.control == u"nearer"; });
        std::vector<Setting> camera;
        addRows<Camera>(camera, cameraKeys(), *scene.camera,
                        [](Scene &edited) -> Camera & { return *edited.camera; });
        Setting &convention = *std::ranges::find(camera, QString("depth"), &Setting::control);
        convention.apply = [apply = convention.apply](Scene &edited, const Node &value) {
            apply(edited, value);
            suitConvention(edited);
        };
        settings.insert(settings.begin() + 1, camera.begin(), camera.end());
    }
    const auto firstSortRow = std::ssize(settings);
    addRows<Sorting>(settings, sortKeys(), scene.sort, &Scene::sort);
    std::for_each(settings.begin() + firstSortRow, settings.end(),
                  [](Setting &setting) { setting.control = controls::sort; });
    return settings;
}

} // namespace

std::vector<Setting> settingsOf(const Scene &scene, int command, int frame)
{
    if (command < 0)
        return sceneSettings(scene);
    std::vector<Setting> settings;
    const Command &chosen = scene.commands[command];
    if (const auto *clear = std::get_if<Clear>(&chosen)) {
        addRows(settings, clearKeys(), *clear, commandAt<Clear>(command), controls::clearPrefix);
    } else if (const auto *present = std::get_if<Present>(&chosen)) {
        Form form = presentMode().form;
        form.key = controls::present;
        form.help = QT_TRANSLATE_NOOP("Keys", "Present by");
        settings.push_back({controls::present, form, presentMode().write(*present),
                            [command](Scene &edited, const Node &value) {
                                presentMode().read(value, commandAt<Present>(command)(edited));
                            }});
    } else {
        addStateRows(settings, scene, command, frame);
    }
    if (const auto *draw = std::get_if<Draw>(&chosen)) {
        // Colour and alpha go just after blending, ahead of the rarer states.
        std::vector<Setting> mesh;
        addRows<Mesh>(mesh, lookKeys(), *scene.findMesh(draw->mesh),
                      [name = draw->mesh](Scene &edited) -> Mesh & { return *edited.findMesh(name); });
        settings.insert(std::ranges::find(settings, QString("cull"), &Setting::control), mesh.begin(),
                        mesh.end() - 1);
        if (!scene.lights.empty())
            settings.push_back(mesh.back());
        settings.push_back(sizeRow(*draw, command));
        addRows(settings, drawKeys(), *draw, commandAt<Draw>(command));
        addCornerRows(settings, *scene.findMesh(draw->mesh));
    }
    const bool still = scene.animation.frames == 1;
    std::erase_if(settings, [&](const Setting &setting) {
        return !allControls().contains(setting.control) || (still && setting.control.endsWith(u"-per-frame"));
    });
    return settings;
}

Node startingValue(const Setting &setting, const Scene &scene)
{
    if (setting.form.kind == Form::Kind::Record)
        return Node::map();
    if (setting.form.kind == Form::Kind::Paint)
        return Node::scalar("black");
    if (setting.control == u"ortho-height")
        return writeNumber(static_cast<float>(
            scene.camera->heightAt(glm::distance(scene.camera->eye, scene.camera->target))));
    return writeNumber(setting.control == controls::clearPrefix + "depth" ? scene.farDepth() : 0);
}

} // namespace zstep
