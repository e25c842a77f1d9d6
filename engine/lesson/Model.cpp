#include "Model.h"

#include "Limits.h"

#include <QFileInfo>

#include <glm/common.hpp>

namespace zstep {

bool looksLikeModel(const QString &path)
{
    static const QStringList suffixes{"obj", "gltf",  "glb", "ply", "stl", "fbx",  "dae",
                                      "3ds", "blend", "x",   "off", "usd", "usdz", "3mf"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void failModelTooLarge(const QString &path)
{
    throw BadInput(Messages::tr("The model has more than the limit of %1 million primitives.")
                       .arg(limits::primitives / 1'000'000),
                   {}, path);
}

Geometry readModel(const QString &path, std::vector<Problem> &warnings)
{
    const auto fail = [&](const QString &message) { throw BadInput(message, {}, path); };
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"obj" && suffix != u"gltf" && suffix != u"glb")
        fail(Messages::tr("The %1 format is not supported. Export the model as OBJ, glTF or GLB.")
                 .arg(suffix.toUpper()));

    Geometry geometry = suffix == u"obj" ? readObj(path, warnings) : readGltf(path);
    if (geometry.primitiveCount() == 0)
        fail(Messages::tr("The model has no triangles, lines or points."));
    if (geometry.primitiveCount() > limits::primitives || geometry.positions.size() > limits::vertices)
        failModelTooLarge(path);
    for (const glm::dvec3 &position : geometry.positions)
        if (!(std::abs(position.x) + std::abs(position.y) + std::abs(position.z) <= limits::coordinate))
            fail(Messages::tr("The model has a coordinate that is not finite, or is beyond %1.")
                     .arg(limits::coordinate));
    for (Color &color : geometry.colors)
        for (int channel = 0; channel < 4; ++channel)
            color[channel] = color[channel] > 0 ? std::min(color[channel], 1.0F) : 0;
    return geometry;
}

Scene sceneAroundModel(const QString &path, std::vector<Problem> &warnings)
{
    const QFileInfo file(path);
    const Mesh mesh{.name = file.completeBaseName().trimmed().toStdString(),
                    .geometry = std::make_shared<const Geometry>(readModel(path, warnings)),
                    .recipe = {.file = file.absoluteFilePath().toStdString()}};
    const Bounds bounds = Bounds::of(mesh.geometry->positions);

    Scene scene{.canvas = {.width = 800, .height = 600},
                .lights = {{.direction = {0.35, -0.5, -1}, .followCamera = true}},
                .ambient = 0.3,
                .meshes = {mesh}};
    scene.camera = fittedCamera(bounds.centre(), bounds.radius(),
                                static_cast<double>(scene.canvas.width) / scene.canvas.height);
    scene.commands = defaultCommands(scene);
    if (std::ranges::any_of(mesh.geometry->colors, [](const Color &color) { return color.a < 1; })) {
        scene.commands.insert(scene.commands.begin() + 1, StateChange::between({}, {.blend = Blend::Alpha}));
        scene.sort.by = SortUnit::Triangle;
    }
    return scene;
}

} // namespace zstep
