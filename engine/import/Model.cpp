#include "Model.h"

#include "Limits.h"

#include <QFileInfo>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

namespace zstep {

namespace {

QString nameOf(Feature feature)
{
    const std::array names{Messages::tr("textures"),
                           Messages::tr("highlights and reflections"),
                           Messages::tr("glow"),
                           Messages::tr("normals, since only some faces have them"),
                           Messages::tr("curves and curved surfaces"),
                           Messages::tr("faces or lines with too few corners"),
                           Messages::tr("animations"),
                           Messages::tr("morph targets"),
                           Messages::tr("cameras"),
                           Messages::tr("lights"),
                           Messages::tr("other scenes")};
    return names[static_cast<std::size_t>(feature)];
}

/// Two faces that agree run along the edge that they share in opposite ways. If all do, and they close a
/// solid, its volume is negative when they face in.
bool hasInwardFaces(const Model &model, Cancel cancel)
{
    const Geometry &geometry = model.geometry;
    const auto forEachEdge = [&](const auto &visit) {
        const auto placeOf = [&](std::uint32_t vertex) {
            return model.places.empty() ? vertex : model.places[vertex];
        };
        for (const auto &triangle : geometry.triangles) {
            cancel.check();
            const std::array at{placeOf(triangle[0]), placeOf(triangle[1]), placeOf(triangle[2])};
            for (int corner = 0; corner < 3 && at[0] != at[1] && at[1] != at[2] && at[2] != at[0]; ++corner)
                visit(at[corner], at[(corner + 1) % 3]);
        }
    };
    // Each edge is filed under its lower end, as twice its higher end, plus one if it runs downwards.
    std::vector<std::uint32_t> starts(
        (model.places.empty() ? geometry.positions.size() : std::ranges::max(model.places) + 1) + 1);
    forEachEdge([&](std::uint32_t from, std::uint32_t to) { ++starts[std::min(from, to)]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> edges(starts.back());
    forEachEdge([&](std::uint32_t from, std::uint32_t to) {
        edges[--starts[std::min(from, to)]] = 2 * std::max(from, to) + (from > to ? 1 : 0);
    });

    bool closed = true;
    for (std::size_t place = 0; place + 1 < starts.size(); ++place) {
        const std::span own = std::span(edges).subspan(starts[place], starts[place + 1] - starts[place]);
        std::ranges::sort(own);
        for (auto edge = own.begin(); edge != own.end();) {
            const auto next = std::upper_bound(edge, own.end(), *edge | 1U);
            if (next - edge == 2 && edge[0] == edge[1])
                return true;
            closed = closed && next - edge == 2;
            edge = next;
        }
    }
    double volume = 0;
    double size = 0;
    for (const auto &[a, b, c] : geometry.triangles) {
        const auto from = [&](std::uint32_t vertex) {
            return geometry.positions[vertex] - geometry.positions.front();
        };
        volume += glm::dot(from(a), glm::cross(from(b), from(c)));
        size += glm::length(from(a)) * glm::length(glm::cross(from(b), from(c)));
    }
    return closed && volume < -1e-9 * size;
}

void giveNotices(const Model &model, const QString &path, Loading &loading)
{
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    std::ranges::transform(model.leftOut, std::back_inserter(names), nameOf);
    names << QStringList(model.unknown.begin(), model.unknown.end()).mid(0, mostNamed);
    if (!names.isEmpty())
        loading.notices.push_back(
            {Messages::tr("zstep leaves out these parts of the model: %1.").arg(names.join(u"; ")),
             {},
             path});
    if (hasInwardFaces(model, loading.cancel))
        loading.notices.push_back({Messages::tr("Some of the model's faces point inward. They are lit from "
                                                "either side, but culling back faces would remove them."),
                                   {},
                                   path});
}

} // namespace

void failModelTooLarge()
{
    throw BadInput(
        Messages::tr("The model has more than the limit of %1 million primitives or %2 million vertices.")
            .arg(limits::primitives / 1'000'000)
            .arg(limits::vertices / 1'000'000));
}

Geometry readModel(const QString &path, Loading &loading)
{
    const auto fail = [&](const QString &message) { throw BadInput(message, {}, path); };
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"obj" && suffix != u"gltf" && suffix != u"glb")
        fail(Messages::tr("The %1 format is not supported. Export the model as OBJ, glTF or GLB.")
                 .arg(suffix.toUpper()));

    loading.files << path;
    Model model = readingFile(
        path, [&] { return suffix == u"obj" ? readObj(path, loading) : readGltf(path, loading); });
    Geometry &geometry = model.geometry;
    if (geometry.primitiveCount() == 0)
        fail(Messages::tr("The model has no triangles, lines or points."));

    for (const glm::dvec3 &position : geometry.positions)
        if (!(std::abs(position.x) + std::abs(position.y) + std::abs(position.z) <= limits::coordinate))
            fail(Messages::tr("The model has a coordinate that is not finite, or is beyond %1.")
                     .arg(limits::coordinate));
    for (Color &color : geometry.colors)
        for (int channel = 0; channel < 4; ++channel)
            color[channel] = color[channel] > 0 ? std::min(color[channel], 1.0F) : 0;
    giveNotices(model, path, loading);
    geometry.twoSided = true;
    return std::move(geometry);
}

namespace {

/// Pale behind a dark model, and dark behind a pale one.
Color backdropFor(const Geometry &geometry)
{
    double lightness = 0;
    for (const Color &color : geometry.colors)
        lightness += 0.3 * color.r + 0.6 * color.g + 0.1 * color.b;
    const bool dark = lightness < 0.5 * static_cast<double>(geometry.colors.size());
    return dark ? Color(0.86, 0.89, 0.93, 1) : Color(0.08, 0.11, 0.18, 1);
}

} // namespace

Scene sceneAroundModel(const QString &path, Loading &loading)
{
    const QFileInfo file(path);
    const Mesh mesh{.name = file.completeBaseName().trimmed().toStdString(),
                    .geometry = std::make_shared<const Geometry>(readModel(path, loading)),
                    .recipe = {.file = file.absoluteFilePath().toStdString()}};
    const Bounds bounds = Bounds::of(mesh.geometry->positions);

    Scene scene{.canvas = {.width = 800, .height = 600},
                .lights = {{.direction = {0.35, -0.5, -1}, .followCamera = true}},
                .ambient = 0.3,
                .meshes = {mesh}};
    const double aspect = static_cast<double>(scene.canvas.width) / scene.canvas.height;
    scene.camera =
        closedIn(fittedCamera(bounds.centre(), bounds.radius(), aspect), mesh.geometry->positions, aspect);
    scene.commands = defaultCommands(scene);
    std::get<Clear>(scene.commands.front()).color = backdropFor(*mesh.geometry);
    if (std::ranges::any_of(mesh.geometry->colors, [](const Color &color) { return color.a < 1; })) {
        scene.commands.insert(scene.commands.begin() + 1, StateChange::between({}, {.blend = Blend::Alpha}));
        scene.sort.by = SortUnit::Triangle;
    }
    return scene;
}

} // namespace zstep
