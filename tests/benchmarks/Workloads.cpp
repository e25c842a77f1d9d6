#include "Workloads.h"

#include "Project.h"
#include "Viewpoint.h"

#include <QRandomGenerator>

namespace zstep {
namespace {

/// Triangles at random distances, with corners up to `reach` pixels from a random centre.
Geometry randomTriangles(const Scene &scene, int count, double reach, QRandomGenerator &random)
{
    const Viewpoint projection(scene, 0);
    const auto spread = [&](double size) { return (2 * random.generateDouble() - 1) * size; };
    Geometry geometry;
    for (std::uint32_t first = 0; first < 3U * count; first += 3) {
        const glm::dvec3 centre{random.bounded(double(scene.canvas.width)),
                                random.bounded(double(scene.canvas.height)), 6 + spread(3)};
        for (int corner = 0; corner < 3; ++corner)
            geometry.positions.push_back(projection.unproject(
                {centre.x + spread(reach), centre.y + spread(reach)}, centre.z + spread(reach / 1000)));
        geometry.triangles.push_back({first, first + 1, first + 2});
    }
    return geometry;
}

} // namespace

QStringList workloadNames()
{
    return {"classroom", "dense", "scatter", "overdraw", "blend"};
}

Scene makeWorkload(const QString &name)
{
    const bool classroom = name == u"classroom";
    Scene scene{.canvas = {classroom ? 800 : 1920, classroom ? 600 : 1080},
                .camera = Camera{.eye = {0, 1.66, 2.66}}};
    QRandomGenerator random(1);
    Geometry geometry = classroom || name == u"dense"
                            ? makeShape(Shape::Torus, classroom ? Samples{49, 25} : Samples{1001, 501},
                                        Topology::Triangles, 0.4)
                        : name == u"scatter" ? randomTriangles(scene, 100'000, 17.7, random)
                                             : randomTriangles(scene, 500, 490, random);
    geometry.normals.clear();
    geometry.colors.resize(geometry.positions.size());
    for (Color &color : geometry.colors)
        color = {random.generateDouble(), random.generateDouble(), random.generateDouble(),
                 name == u"blend" ? 0.5 : 1};
    scene.meshes = {{name.toStdString(), std::make_shared<const Geometry>(std::move(geometry))}};
    scene.commands = defaultCommands(scene);
    if (name == u"blend")
        scene.commands.insert(scene.commands.begin() + 1,
                              StateChange::between({}, {.depthWrite = false, .blend = Blend::Alpha}));
    return scene;
}

} // namespace zstep
