#include "SceneKeys.h"

#include "Limits.h"

namespace zstep {
namespace {

Codec<double> positive()
{
    return number(1e-12, limits::coordinate);
}

Codec<StencilOp> stencilOp()
{
    return choice<StencilOp>(
        {"keep", "zero", "replace", "increment", "decrement", "invert", "increment-wrap", "decrement-wrap"});
}

/// A state is set as a whole: the parts that it does not name go back to their defaults.
template <typename T>
Codec<T> whole(const Table<T> &table)
{
    Codec<T> codec = table.codec();
    codec.read = [&table](const Node &node, T &value) { table.read(node, value = {}); };
    return codec;
}

Codec<glm::dvec3> scale()
{
    Codec<glm::dvec3> codec = vector3();
    codec.form = {.kind = Form::Kind::Either, .parts = {codec.form, coordinate().form}};
    codec.read = [read = codec.read](const Node &node, glm::dvec3 &value) {
        read(node.isScalar() ? Node::list({node, node, node}) : node, value);
    };
    return codec;
}

const Table<DepthBias> &biasKeys()
{
    static const Table<DepthBias> table{
        {"constant", &DepthBias::constant, coordinate(),
         QT_TRANSLATE_NOOP("Keys", "Constant, in depth steps")},
        {"slope", &DepthBias::slope, coordinate(), QT_TRANSLATE_NOOP("Keys", "Times the slope")}};
    return table;
}

const Table<Light> &lightKeys()
{
    static const Table<Light> table{
        {"position", &Light::position, maybe(vector3()), "Makes it a positional light"},
        {"direction", &Light::direction, vector3(), "The way a directional light travels"},
        {"color", &Light::color, color(), "The light's colour"},
        {"follow-camera", &Light::followCamera, flag(), "Position and direction are relative to the camera"}};
    return table;
}

Codec<Light> light()
{
    Codec<Light> codec = lightKeys().codec();
    codec.read = [](const Node &node, Light &value) {
        lightKeys().read(node, value);
        if (value.position && node.find("direction"))
            node.fail(Messages::tr("A light takes “position” or “direction”. Remove one of them."));
    };
    return codec;
}

/// Calls `visit(name, codec)` for each kind of command, in the order of Command's alternatives.
void forEachCommandKind(const auto &visit)
{
    static const auto clear = clearKeys().codec();
    static const auto set = stateChange();
    static const auto draw = withShortForm(requiring(drawKeys().codec(), {"mesh"}), "mesh");
    static const auto present = presentMode();
    visit("clear", clear);
    visit("set", set);
    visit("draw", draw);
    visit("present", present);
}

} // namespace

Codec<CompareFunc> compareFunc()
{
    return choice<CompareFunc>(
        {"never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"});
}

Codec<Present> presentMode()
{
    return choice<Present>({"copy", "swap"});
}

Codec<DepthFormat> depthFormat()
{
    QStringList names{"d24s8", "d32f"};
    std::vector<DepthFormat> formats{{24, true}, {DepthFormat::floatBits, false}};
    for (int bits = 24; bits >= 2; --bits) {
        names << QStringLiteral("d%1").arg(bits);
        formats.push_back({bits, false});
    }
    return {{.kind = Form::Kind::Choice, .choices = names},
            [=](const Node &node, DepthFormat &format) { format = formats[readChoice(node, names)]; },
            [=](const DepthFormat &format) {
                return Node::scalar(names[std::ranges::find(formats, format) - formats.begin()]);
            }};
}

Codec<Pixel> pixel()
{
    const auto pair = tupleOf<2>(integer(0, limits::canvasSide - 1));
    return {pair.form,
            [pair](const Node &node, Pixel &value) {
                std::array<int, 2> read{};
                pair.read(node, read);
                value = {read[0], read[1]};
            },
            [pair](const Pixel &value) { return pair.write({value.x, value.y}); }};
}

const Table<Canvas> &canvasKeys()
{
    static const Table<Canvas> table{
        {"width", &Canvas::width, integer(1, limits::canvasSide), QT_TRANSLATE_NOOP("Keys", "Width")},
        {"height", &Canvas::height, integer(1, limits::canvasSide), QT_TRANSLATE_NOOP("Keys", "Height")},
        {"follow-view", &Canvas::followView, flag(), QT_TRANSLATE_NOOP("Keys", "Size follows the view")},
        {"depth-format", &Canvas::format, depthFormat(), QT_TRANSLATE_NOOP("Keys", "Depth format")},
        {"nearer", &Canvas::nearer, choice<Nearer>({"smaller", "greater"}),
         QT_TRANSLATE_NOOP("Keys", "The nearer z is")}};
    return table;
}

const Table<Camera> &cameraKeys()
{
    static const Table<Camera> table{
        {"near", &Camera::nearPlane, coordinate(), QT_TRANSLATE_NOOP("Keys", "Near plane")},
        {"far", &Camera::farPlane, positive(), QT_TRANSLATE_NOOP("Keys", "Far plane")},
        {"depth", &Camera::depth, choice<DepthConvention>({"standard", "reversed", "distance", "view-z"}),
         QT_TRANSLATE_NOOP("Keys", "Depth convention")},
        {"fov-y", &Camera::fovY, number(0.01, 179), QT_TRANSLATE_NOOP("Keys", "Field of view, in degrees")},
        {"ortho-height", &Camera::orthoHeight, maybe(positive()),
         QT_TRANSLATE_NOOP("Keys", "Orthographic height")},
        {"eye", &Camera::eye, vector3(), QT_TRANSLATE_NOOP("Keys", "Eye")},
        {"target", &Camera::target, vector3(), QT_TRANSLATE_NOOP("Keys", "Target")},
        {"up", &Camera::up, vector3(), QT_TRANSLATE_NOOP("Keys", "Up")},
        {"orbit-per-frame", &Camera::orbitPerFrame, number(-360, 360),
         QT_TRANSLATE_NOOP("Keys", "Orbit per frame, in degrees")}};
    return table;
}

const Table<Stencil> &stencilKeys()
{
    static const Table<Stencil> table{
        {"func", &Stencil::func, compareFunc(), QT_TRANSLATE_NOOP("Keys", "Compare function")},
        {"ref", &Stencil::ref, integer(0, 255), QT_TRANSLATE_NOOP("Keys", "Reference value")},
        {"fail", &Stencil::fail, stencilOp(), QT_TRANSLATE_NOOP("Keys", "If stencil fails")},
        {"depth-fail", &Stencil::depthFail, stencilOp(), QT_TRANSLATE_NOOP("Keys", "If depth fails")},
        {"pass", &Stencil::pass, stencilOp(), QT_TRANSLATE_NOOP("Keys", "If both pass")}};
    return table;
}

/// In the order of `stateMembers`.
const Table<RenderState> &stateKeys()
{
    static const Table<RenderState> table{
        {"depth-test", &RenderState::depthTest, flag(), QT_TRANSLATE_NOOP("Keys", "Depth test")},
        {"depth-func", &RenderState::depthFunc, compareFunc(), QT_TRANSLATE_NOOP("Keys", "Compare function")},
        {"depth-write", &RenderState::depthWrite, flag(), QT_TRANSLATE_NOOP("Keys", "Depth write")},
        {"color-write", &RenderState::colorWrite, flag(), QT_TRANSLATE_NOOP("Keys", "Colour write")},
        {"blend", &RenderState::blend, choice<Blend>({"none", "alpha", "add"}),
         QT_TRANSLATE_NOOP("Keys", "Blending")},
        {"cull", &RenderState::cull, choice<Cull>({"none", "back", "front"}),
         QT_TRANSLATE_NOOP("Keys", "Culling")},
        {"alpha-test", &RenderState::alphaTest, fraction(), QT_TRANSLATE_NOOP("Keys", "Discard alpha below")},
        {"depth-bias", &RenderState::depthBias, whole(biasKeys()), QT_TRANSLATE_NOOP("Keys", "Depth bias")},
        {"stencil", &RenderState::stencil, maybe(whole(stencilKeys())),
         QT_TRANSLATE_NOOP("Keys", "Stencil test")},
        {"interpolation", &RenderState::interpolation,
         choice<Interpolation>({"perspective", "screen-linear"}), QT_TRANSLATE_NOOP("Keys", "Interpolation")},
        {"horizon", &RenderState::horizon, flag(), QT_TRANSLATE_NOOP("Keys", "Floating horizon")}};
    return table;
}

Codec<StateChange> stateChange()
{
    return {stateKeys().form(),
            [](const Node &node, StateChange &change) {
                stateKeys().read(node, change.values);
                for (std::size_t i = 0; i < change.named.size(); ++i)
                    change.named[i] = change.named[i] || node.find(stateKeys().rows()[i].form.key);
            },
            [](const StateChange &change) {
                Node node = Node::map();
                for (std::size_t i = 0; i < change.named.size(); ++i)
                    if (const Key<RenderState> &row = stateKeys().rows()[i]; change.named[i])
                        node.set(row.form.key, row.write(change.values));
                return node;
            }};
}

const Table<Clear> &clearKeys()
{
    static const Table<Clear> table{
        {"color", &Clear::color, maybe(color()), QT_TRANSLATE_NOOP("Keys", "Clear colour to")},
        {"depth", &Clear::depth, maybe(coordinate()), QT_TRANSLATE_NOOP("Keys", "Clear depth to")},
        {"stencil", &Clear::stencil, maybe(integer(0, 255)), QT_TRANSLATE_NOOP("Keys", "Clear stencil to")},
        {"obey-masks", &Clear::obeyMasks, flag(), QT_TRANSLATE_NOOP("Keys", "Obey masks, as in OpenGL")}};
    return table;
}

const Table<Draw> &drawKeys()
{
    static const Table<Draw> table{
        {"mesh", &Draw::mesh, identifier(), "The mesh's name"},
        {"set", &Draw::ownState, stateChange(), "State for this draw only"},
        {"scale", &Draw::scale, scale(), QT_TRANSLATE_NOOP("Keys", "Scale")},
        {"rotate", &Draw::rotate, vector3(), QT_TRANSLATE_NOOP("Keys", "Rotate, in degrees")},
        {"translate", &Draw::translate, vector3(), QT_TRANSLATE_NOOP("Keys", "Translate")},
        {"rotate-per-frame", &Draw::rotatePerFrame, vector3(), QT_TRANSLATE_NOOP("Keys", "Rotate per frame")},
        {"translate-per-frame", &Draw::translatePerFrame, vector3(),
         QT_TRANSLATE_NOOP("Keys", "Translate per frame")},
        {"overlay", &Draw::overlay, flag(), QT_TRANSLATE_NOOP("Keys", "Meant to lie on top")},
        {"hidden", &Draw::hidden, flag(), QT_TRANSLATE_NOOP("Keys", "Hidden")}};
    return table;
}

Codec<Command> command()
{
    Form form{.kind = Form::Kind::Record};
    QStringList names;
    forEachCommandKind([&](const char *name, const auto &codec) {
        form.parts.emplace_back(codec.form).key = names.emplace_back(QString::fromLatin1(name));
    });
    return {form,
            [names](const Node &node, Command &value) {
                expectKeys(node, names);
                if (node.keys.size() != 1)
                    node.fail(
                        Messages::tr("Each command is one item of the list. Start every command with “- ”."));
                forEachCommandKind([&]<typename T>(const char *name, const Codec<T> &codec) {
                    if (node.keys[0].is(name))
                        codec.read(node.items[0], value.emplace<T>());
                });
            },
            [](const Command &value) {
                Node node = Node::map();
                forEachCommandKind([&]<typename T>(const char *name, const Codec<T> &codec) {
                    if (const T *held = std::get_if<T>(&value))
                        node.set(QString::fromLatin1(name), codec.write(*held));
                });
                return node;
            }};
}

const Table<Sorting> &sortKeys()
{
    static const Table<Sorting> table{
        {"by", &Sorting::by, choice<SortUnit>({"none", "object", "triangle"}),
         QT_TRANSLATE_NOOP("Keys", "Sort by")},
        {"order", &Sorting::order, choice<SortOrder>({"far-to-near", "near-to-far"}),
         QT_TRANSLATE_NOOP("Keys", "Sort order")},
        {"opaque-first", &Sorting::opaqueFirst, flag(), QT_TRANSLATE_NOOP("Keys", "Opaque first")}};
    return table;
}

const Table<Animation> &animationKeys()
{
    static const Table<Animation> table{
        {"frames", &Animation::frames, integer(1, limits::frames), "How many frames there are"},
        {"interval-ms", &Animation::intervalMs, integer(1, 10'000),
         "Milliseconds from one frame to the next"}};
    return table;
}

const Table<Scene> &sceneKeys()
{
    static const Table<Scene> table{
        {"canvas", &Scene::canvas, canvasKeys().codec(), "The size and depth format of the buffers"},
        {"camera", &Scene::camera, maybe(cameraKeys().codec()),
         "Without one, coordinates are pixels and z is the depth"},
        {"lights", &Scene::lights, oneOrMore(light(), limits::lights), "Without any, colours are unlit"},
        {"ambient", &Scene::ambient, number(0, 1), "The brightness of a surface that no light reaches"},
        {"meshes", &Scene::meshes, meshes(), "Meshes by name"},
        {"frame", &Scene::commands, listOf(command(), limits::commands), "The commands, in order"},
        {"sort", &Scene::sort, sortKeys().codec(), "Sorts the draws or their triangles first"},
        {"animation", &Scene::animation, animationKeys().codec(),
         "Runs the commands once for each of many frames"}};
    return table;
}

} // namespace zstep
