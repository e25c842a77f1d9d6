#include "Planting.h"

#include "Project.h"
#include "Viewpoint.h"

namespace zstep {
namespace {

constexpr int width = 48;
constexpr int height = 36;

StateChange naming(const RenderState &state)
{
    return StateChange::between({}, state);
}

double towardsEye(const Scene &scene)
{
    return scene.nearer() == Nearer::Smaller ? -1 : 1;
}

Scene emptyScene(Dice &dice)
{
    Scene scene{.canvas = {width, height}, .animation = {.frames = 2}};
    const int kind = dice.between(0, 5);
    if (kind == 4)
        scene.canvas.nearer = Nearer::Greater;
    if (kind < 4) {
        scene.camera = Camera{.eye = {dice.real(-3, 3), dice.real(-2, 2), 5},
                              .nearPlane = 1,
                              .farPlane = 20,
                              .depth = static_cast<DepthConvention>(kind)};
        if (dice.oneIn(4))
            scene.camera->orthoHeight = 5;
    }
    if (!scene.clampsDepth() || dice.oneIn(2))
        scene.canvas.format = {DepthFormat::floatBits, false};
    return scene;
}

class Builder
{
public:
    explicit Builder(Dice &dice) : scene(emptyScene(dice)), m_dice(dice), m_projection(scene, 0) {}

    Scene scene;

    /// `away` runs from 0 to 1.
    glm::dvec3 point(glm::dvec2 at, double away) const
    {
        return m_projection.unproject(at, scene.camera                        ? 3 + 6 * away
                                          : scene.nearer() == Nearer::Smaller ? away
                                                                              : 1 - away);
    }

    /// Counter-clockwise, about the middle of the canvas.
    std::array<glm::dvec2, 3> outline(double size)
    {
        const glm::dvec2 centre(m_dice.real(16, 32), m_dice.real(12, 24));
        const double turn = m_dice.real(0, 6.3);
        std::array<glm::dvec2, 3> corners{};
        for (int i = 0; i < 3; ++i)
            corners[i] = centre + glm::dvec2(std::cos(turn + 2.1 * i), -std::sin(turn + 2.1 * i)) * size *
                                      m_dice.real(0.7, 1.2);
        return corners;
    }

    std::vector<glm::dvec3> triangle(double size, double least, double most)
    {
        std::vector<glm::dvec3> corners;
        for (const glm::dvec2 &at : outline(size))
            corners.push_back(point(at, m_dice.real(least, most)));
        return corners;
    }

    Draw add(const std::string &name, const std::vector<glm::dvec3> &corners, const RenderState &state = {},
             std::vector<float> alphas = {1, 1})
    {
        Geometry geometry{.positions = corners};
        for (std::uint32_t first = 0; first < corners.size(); first += 3) {
            geometry.triangles.push_back({first, first + 1, first + 2});
            for (int corner = 0; corner < 3; ++corner)
                geometry.colors.emplace_back(m_dice.real(0.1, 1), m_dice.real(0.1, 1), m_dice.real(0.1, 1),
                                             alphas[first / 3]);
        }
        scene.meshes.push_back({name, std::make_shared<const Geometry>(std::move(geometry))});
        return {.mesh = name, .ownState = naming(state)};
    }

private:
    Dice &m_dice;
    Viewpoint m_projection;
};

std::vector<Command>::iterator placeOf(Scene &scene, const std::string &mesh)
{
    return std::ranges::find_if(scene.commands, [&](const Command &command) {
        return std::holds_alternative<Draw>(command) && std::get<Draw>(command).mesh == mesh;
    });
}

Draw &drawOf(Scene &scene, const std::string &mesh)
{
    return std::get<Draw>(*placeOf(scene, mesh));
}

void give(Scene &scene, const std::string &mesh, const RenderState &state, const RenderState &unlike = {})
{
    drawOf(scene, mesh).ownState.take(state, StateChange::between(unlike, state).named);
}

void putBefore(Scene &scene, const std::string &mesh, const std::string &other)
{
    const Draw draw = drawOf(scene, mesh);
    scene.commands.erase(placeOf(scene, mesh));
    scene.commands.insert(placeOf(scene, other), draw);
}

Clear &clearOf(Scene &scene)
{
    return std::get<Clear>(scene.commands.front());
}

} // namespace

Scene correctScene(Dice &dice)
{
    Builder build(dice);
    Scene &scene = build.scene;
    const auto wall = build.triangle(44, 0.8, 0.95);
    const auto onWall = [&](double u, double v, double lift) {
        const glm::dvec3 eyewards = build.point({24, 18}, 0) - build.point({24, 18}, 1);
        return wall[0] + (wall[1] - wall[0]) * u + (wall[2] - wall[0]) * v + eyewards * lift;
    };
    std::vector<glm::dvec3> box;
    const auto rim = build.outline(10);
    for (const int corner : {0, 1, 2, 2, 1, 0})
        box.push_back(build.point(rim[corner], box.size() < 3 ? 0.36 : 0.39));
    auto sprite = build.triangle(9, 0.26, 0.3);
    sprite.insert(sprite.end(), {sprite[1], sprite[0], sprite[0] + sprite[1] - sprite[2]});

    const double pull = towardsEye(scene);
    std::vector<Draw> solids{
        build.add("sprite", sprite, {.blend = Blend::Alpha, .alphaTest = 0.5F}, {1, 0}),
        build.add("plate", {onWall(0.05, 0.05, 0.002), onWall(0.45, 0.1, 0.002), onWall(0.1, 0.45, 0.002)}),
        build.add("wall", wall),
        build.add("decal", {onWall(0.45, 0.2, 0), onWall(0.6, 0.35, 0), onWall(0.2, 0.55, 0)},
                  {.depthBias = {pull, pull}})};
    for (const Draw &draw :
         {build.add("box", box, {.cull = Cull::Back}), build.add("a", build.triangle(15, 0.42, 0.75)),
          build.add("b", build.triangle(15, 0.42, 0.75)), build.add("c", build.triangle(15, 0.42, 0.75))})
        solids.insert(solids.begin() + dice.between(1, static_cast<int>(solids.size())), draw);
    for (Draw &draw : solids)
        if (draw.mesh == "c")
            draw.translatePerFrame = build.point({30, 18}, 0.61) - build.point({24, 18}, 0.6);

    const bool strict = dice.oneIn(2);
    const CompareFunc func = pull < 0 ? (strict ? CompareFunc::Less : CompareFunc::LessEqual)
                                      : (strict ? CompareFunc::Greater : CompareFunc::GreaterEqual);
    scene.commands = {
        Clear{.color = Color(0, 0, 0, 1), .depth = scene.farDepth(), .obeyMasks = dice.oneIn(2)},
        StateChange::between({.depthFunc = CompareFunc::Never, .depthWrite = false}, {.depthFunc = func})};
    scene.commands.insert(scene.commands.end(), solids.begin(), solids.end());
    const RenderState glass{.depthWrite = dice.oneIn(2), .blend = Blend::Alpha};
    scene.commands.emplace_back(build.add("pane", build.triangle(12, 0.16, 0.22), glass, {0.5F}));
    scene.commands.emplace_back(build.add("lens", build.triangle(12, 0.06, 0.12), glass, {0.4F}));
    Draw hud = build.add("hud", build.triangle(5, 0.5, 0.6), {.depthTest = false});
    hud.overlay = true;
    scene.commands.emplace_back(hud);
    if (dice.oneIn(2))
        scene.commands.emplace_back(Present::Copy);
    return scene;
}

Bug bugOf(Cause cause, Dice &dice)
{
    const std::string solid = dice.pick({"a", "b", "c"});
    const bool either = dice.oneIn(2);
    const auto stateBug = [&](const std::string &mesh, const RenderState &state,
                              const RenderState &unlike = {}) {
        return Bug{cause, mesh, [=](Scene &scene) { give(scene, mesh, state, unlike); }};
    };
    switch (cause) {
    case Cause::DepthTestOff:
        return stateBug(solid, {.depthTest = false});
    case Cause::DepthWriteOff:
        return stateBug(solid, {.depthWrite = false});
    case Cause::ColorWriteOff:
        return stateBug(solid, {.colorWrite = false});
    case Cause::DepthFunc:
        return {cause, solid,
                [=, other = dice.pick({CompareFunc::Always, CompareFunc::Never, CompareFunc::Equal})](
                    Scene &scene) {
                    const CompareFunc backwards =
                        towardsEye(scene) < 0 ? CompareFunc::Greater : CompareFunc::Less;
                    give(scene, solid, {.depthFunc = either ? backwards : other});
                }};
    case Cause::ClearValue:
        return {cause, {}, [=](Scene &scene) {
                    clearOf(scene).depth = either ? Viewpoint(scene, 0).depthAt(scene.camera ? 6.5 : 0.5)
                                           : scene.clampsDepth() ? 1 - scene.farDepth()
                                                                 : 0;
                }};
    case Cause::NoDepthClear:
        return {cause, {}, [](Scene &scene) { clearOf(scene).depth.reset(); }};
    case Cause::NoColorClear:
        return {cause, {}, [](Scene &scene) { clearOf(scene).color.reset(); }};
    case Cause::MaskedClear:
        return {cause, {}, [](Scene &scene) {
                    clearOf(scene).obeyMasks = true;
                    scene.commands.emplace_back(naming({.depthWrite = false}));
                }};
    case Cause::MidFrameClear:
        return {cause, {}, [=](Scene &scene) {
                    scene.commands.insert(placeOf(scene, solid), Clear{.depth = scene.farDepth()});
                }};
    case Cause::TransparentFirst:
        return {cause, "pane", [=](Scene &scene) {
                    give(scene, "pane", {}, {.depthWrite = false});
                    putBefore(scene, "pane", solid);
                }};
    case Cause::CutoutWritesDepth:
        return stateBug("sprite", {}, {.alphaTest = 1});
    case Cause::BlendOrder:
        return {cause, "lens", [=](Scene &scene) {
                    give(scene, "lens", {.depthWrite = false});
                    putBefore(scene, "lens", either ? "pane" : solid);
                }};
    case Cause::Precision:
        return {cause, {}, [=](Scene &scene) {
                    if (either && scene.camera && !scene.camera->orthoHeight &&
                        scene.camera->depth == DepthConvention::Standard)
                        scene.camera->nearPlane = 0.00001;
                    else if (scene.clampsDepth())
                        scene.canvas.format = {6, false};
                }};
    case Cause::Coplanar:
        return stateBug("decal", {}, {.depthBias = {1, 1}});
    case Cause::Bias:
        return {cause, either ? "decal" : solid, [=](Scene &scene) {
                    const double amount = towardsEye(scene) * (either ? -1 : 40);
                    give(scene, either ? "decal" : solid, {.depthBias = {amount, amount}});
                }};
    case Cause::Culled:
        return stateBug(either ? "box" : solid, {.cull = Cull::Front});
    case Cause::Clipped:
        return {cause, "lens", [](Scene &scene) {
                    if (scene.camera)
                        scene.camera->nearPlane = 3.85;
                }};
    case Cause::ScreenLinear:
        return stateBug(solid, {.interpolation = Interpolation::ScreenLinear});
    case Cause::OverlayCovered:
        return either ? stateBug("hud", {}, {.depthTest = false})
                      : Bug{cause, "hud", [=](Scene &scene) { putBefore(scene, "hud", solid); }};
    default:
        return {cause, "hud", [](Scene &scene) {
                    std::erase(scene.commands, Command(Present::Copy));
                    scene.commands.insert(placeOf(scene, "hud"), Present::Copy);
                }};
    }
}

} // namespace zstep
