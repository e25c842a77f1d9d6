#include "Scenes.h"

#include "Files.h"
#include "LessonFile.h"

#include <zip.h>

namespace zstep {
namespace {

void addDraw(Scene &scene, Geometry geometry, const RenderState &state, Draw draw = {})
{
    draw.mesh = 'm' + std::to_string(scene.meshes.size());
    scene.meshes.push_back({draw.mesh, std::make_shared<const Geometry>(std::move(geometry))});
    scene.commands.emplace_back(StateChange::between(scene.statesIn(0).back(), state));
    scene.commands.emplace_back(draw);
}

Geometry randomTriangles(Dice &dice, const std::function<glm::dvec3()> &corner)
{
    Geometry geometry;
    for (int triangle = dice.between(1, 4); triangle > 0; --triangle) {
        const auto first = static_cast<std::uint32_t>(geometry.positions.size());
        const std::optional<Color> plain = dice.oneIn(2) ? std::optional(dice.color()) : std::nullopt;
        geometry.triangles.push_back({first, first + 1, first + 2});
        for (int i = 0; i < 3; ++i) {
            geometry.positions.push_back(corner());
            geometry.colors.push_back(plain ? *plain : dice.color());
        }
    }
    return geometry;
}

} // namespace

Scene sceneFrom(const QString &yaml)
{
    return *parseLesson("zstep: 1\n" + yaml, "test.yaml").scene;
}

std::vector<FragmentRecord> fragmentsOf(const Scene &scene, int frame)
{
    Timeline timeline(filmOf(scene));
    std::vector<FragmentRecord> fragments;
    observeRegion(timeline, frame, scene.canvas.region(),
                  {.fragment = [&](const FragmentRecord &fragment) { fragments.push_back(fragment); }});
    return fragments;
}

std::vector<Pixel> pixelsOf(const Scene &scene)
{
    std::vector<Pixel> pixels;
    for (const FragmentRecord &fragment : fragmentsOf(scene))
        pixels.push_back(fragment.pixel);
    return pixels;
}

Sample finalSample(const Scene &scene, Pixel pixel, int frame)
{
    return Timeline(filmOf(scene)).finished(frame)->end->buffers.sample(pixel);
}

Color Dice::color()
{
    return {real(0, 1), real(0, 1), real(0, 1), real(0, 1)};
}

RenderState Dice::state(bool withStencil)
{
    const auto func = [&] { return static_cast<CompareFunc>(between(0, 7)); };
    const auto op = [&] { return static_cast<StencilOp>(between(0, 7)); };
    return {.depthTest = !oneIn(6),
            .depthFunc = oneIn(2) ? func() : CompareFunc::LessEqual,
            .depthWrite = !oneIn(4),
            .colorWrite = !oneIn(8),
            .blend = static_cast<Blend>(between(0, 2)),
            .cull = oneIn(3) ? static_cast<Cull>(between(1, 2)) : Cull::None,
            .alphaTest = oneIn(5) ? 0.4F : 0,
            .depthBias = {.slope = oneIn(5) ? real(-2, 2) : 0},
            .stencil = withStencil && oneIn(2)
                           ? std::optional(Stencil{func(), pick({0, 1, 2, 255}), op(), op(), op()})
                           : std::nullopt};
}

Scene randomTriangleScene(int seed)
{
    Dice dice(seed);
    Scene scene{
        .canvas = {32, 32, dice.pick<DepthFormat>({{24, true}, {24, true}, {16, false}, {32, false}})}};
    const bool stencil = scene.canvas.format.hasStencil;
    scene.commands = {Clear{dice.color(), dice.pick({1.0, 1.0, 0.45, 0.0}),
                            stencil ? std::optional(dice.pick({0, 1, 255})) : std::nullopt}};
    for (int draw = dice.between(1, 4); draw > 0; --draw) {
        const int grain = dice.pick({2, 4, 256});
        const double flatDepth = dice.pick({0.0, 0.0, 0.25, 0.625});
        const auto coordinate = [&] {
            return static_cast<double>(dice.between(-8 * grain, 40 * grain)) / grain;
        };
        const Geometry geometry = randomTriangles(dice, [&] {
            return glm::dvec3{coordinate(), coordinate(), flatDepth > 0 ? flatDepth : dice.real(0.02, 0.98)};
        });
        addDraw(scene, geometry, dice.state(stencil));
        if (dice.oneIn(8))
            scene.commands.emplace_back(Clear{.depth = 1, .obeyMasks = dice.oneIn(2)});
    }
    return scene;
}

Scene randomPerspectiveScene(int seed)
{
    Dice dice(seed);
    Scene scene{.canvas = {128, 128}};
    scene.camera = Camera{.eye = {dice.real(-1, 1), dice.real(-1, 1), 3},
                          .fovY = dice.real(40, 80),
                          .nearPlane = dice.real(0.5, 2),
                          .farPlane = dice.real(4, 6),
                          .depth = dice.pick({DepthConvention::Standard, DepthConvention::Reversed})};
    scene.commands = {Clear{Color(0, 0, 0, 1), scene.farDepth()}};
    for (int draw = 0; draw < 3; ++draw) {
        const Geometry geometry = randomTriangles(
            dice, [&] { return glm::dvec3{dice.real(-2.5, 2.5), dice.real(-2.5, 2.5), dice.real(-4, 4.5)}; });
        addDraw(scene, geometry,
                {.depthFunc = scene.nearer() == Nearer::Smaller ? CompareFunc::Less : CompareFunc::Greater,
                 .blend = dice.pick({Blend::None, Blend::Alpha}),
                 .cull = static_cast<Cull>(dice.between(0, 2))});
    }
    return scene;
}

Scene randomFullScene(int seed)
{
    Dice dice(seed);
    Scene scene{
        .canvas = {dice.between(9, 45), dice.between(33, 75),
                   dice.pick<DepthFormat>({{24, true}, {24, true}, {4, false}, {16, false}, {32, false}})}};
    if (!dice.oneIn(3)) {
        scene.camera = Camera{
            .eye = {0.5, 1, 3},
            .nearPlane = dice.real(0.1, 2.5),
            .farPlane = dice.real(3.5, 9),
            .depth = static_cast<DepthConvention>(dice.between(0, scene.canvas.format.isFloat() ? 3 : 1)),
            .orbitPerFrame = 7};
        if (dice.oneIn(4))
            scene.camera->orthoHeight = 3;
        if (dice.oneIn(2))
            scene.lights = {{.position = glm::dvec3(2, 3, 2)}, {}};
    }
    if (dice.oneIn(3))
        scene.sort = {static_cast<SortUnit>(dice.between(0, 2)), static_cast<SortOrder>(dice.between(0, 1)),
                      dice.oneIn(2)};
    scene.animation.frames = dice.pick({1, 1, 6});
    scene.commands = {Clear{dice.oneIn(5) ? std::nullopt : std::optional(dice.color()),
                            dice.oneIn(5) ? std::nullopt : std::optional(scene.farDepth()), std::nullopt,
                            dice.oneIn(2)}};

    const auto corner = [&] {
        return scene.camera ? glm::dvec3{dice.real(-2, 2), dice.real(-2, 2), dice.real(-3, 4)}
                            : glm::dvec3{dice.real(-10, 55), dice.real(-10, 85), dice.real(-0.2, 1.2)};
    };
    for (int draw = dice.between(2, 4); draw > 0; --draw) {
        RenderState state = dice.state(scene.canvas.format.hasStencil);
        state.depthBias.constant = dice.pick({0, 0, -2});
        state.interpolation = static_cast<Interpolation>(dice.between(0, 1));
        Geometry geometry = randomTriangles(dice, corner);
        geometry.lines = {{0, 1}, {1, 2}, {0, 2}};
        geometry.points = {0, 2};
        if (dice.oneIn(2))
            geometry.lines.clear();
        if (scene.camera && dice.oneIn(2)) {
            geometry = makeShape(Shape::Torus, {17, 11}, static_cast<Topology>(dice.between(0, 2)), 0.4);
            state.horizon = !geometry.lines.empty() && dice.oneIn(2);
        }
        addDraw(scene, geometry, state, {.rotatePerFrame = {0, 0, 5}, .translatePerFrame = {0.1, 0, 0}});
    }
    if (dice.oneIn(3))
        scene.commands.emplace_back(dice.pick({Present::Copy, Present::Swap}));
    return scene;
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).absolutePath());
    storeFile(path(name), bytes);
    return path(name);
}

QByteArray Folder::read(const QString &name) const
{
    return readFile(path(name), std::numeric_limits<int>::max());
}

QString Folder::writeZip(const QString &name,
                         const std::vector<std::pair<const char *, QByteArray>> &files) const
{
    zip_t *archive = zip_open(path(name).toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto &[file, bytes] : files)
        zip_set_file_compression(
            archive,
            zip_file_add(archive, file, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0),
            ZIP_CM_STORE, 0);
    zip_close(archive);
    return path(name);
}

} // namespace zstep
