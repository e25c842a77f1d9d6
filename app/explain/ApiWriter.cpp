#include "ApiWriter.h"

#include "Carryover.h"
#include "Codec.h"

#include <QRegularExpression>

namespace zstep {
namespace {

ViewVolume volumeOf(const Scene &scene)
{
    const glm::dvec2 size(scene.canvas.width, scene.canvas.height);
    if (!scene.camera)
        return {.sides = {0, size.x, size.y, 0}, .farPlane = -1};
    const Camera &camera = *scene.camera;
    const glm::dvec2 half = size / size.y * camera.orthoHeight.value_or(0) / 2.0;
    return {camera.orthoHeight ? std::nullopt : std::optional(camera.fovY),
            {-half.x, half.x, -half.y, half.y},
            camera.nearPlane,
            camera.farPlane,
            scene.nearer() == Nearer::Greater};
}

/// A stored distance becomes the depth of that distance: standard, or reversed if the greater one is nearer.
double hardwareDepth(const Scene &scene, double depth)
{
    if (scene.clampsDepth())
        return depth;
    Scene usual{.camera = scene.camera};
    usual.camera->depth =
        scene.nearer() == Nearer::Smaller ? DepthConvention::Standard : DepthConvention::Reversed;
    const double distance =
        std::clamp(Viewpoint(scene, 0).distanceAt(depth), scene.camera->nearPlane, scene.camera->farPlane);
    return std::clamp(Viewpoint(usual, 0).depthAt(distance), 0.0, 1.0);
}

} // namespace

ApiWriter::ApiWriter(const Frame &frame) : m_frame(frame), m_volume(volumeOf(sceneOf(frame)))
{
    const bool animated = scene().animation.frames > 1;
    const Leftovers later = leftoversIn(scene(), animated ? 1 : 0);
    const Leftovers first = leftoversIn(scene(), 0);
    if (const Leftovers fresh{first.color || later.color, first.depth || later.depth,
                              first.stencil || later.stencil};
        fresh.any()) {
        // A clear that only the later frames' masks block is done here too, for the APIs that must leave it
        // out.
        Clear start{Color(0, 0, 0, 1), 1};
        const auto states = scene().statesIn(0);
        for (std::size_t index = scene().commands.size(); index-- > 0;) {
            if (const auto *written = std::get_if<Clear>(&scene().commands[index])) {
                const Clear done = written->under(states[index]);
                start = {done.color && !first.color ? done.color : start.color,
                         done.depth && !first.depth ? done.depth : start.depth};
            }
        }
        const CodeStep step{
            .clear = Clear{fresh.color ? start.color : std::nullopt,
                           fresh.depth ? std::optional(hardwareDepth(scene(), *start.depth)) : std::nullopt,
                           fresh.stencil ? std::optional(0) : std::nullopt},
            .states = {{}}};
        animated ? void(m_firstClear = step) : m_steps.push_back(step);
    }
    findSteps();
    const auto present = std::ranges::find_if(
        scene().commands, [](const Command &command) { return std::holds_alternative<Present>(command); });
    m_keepsPicture = (animated && later.any()) || scene().commands.end() - present > 1;
}

void ApiWriter::findSteps()
{
    const std::array inForce{scene().statesIn(0), scene().statesIn(scene().animation.frames - 1)};
    for (const Operation &operation : m_frame.operations()) {
        CodeStep step{&operation};
        if (operation.action == Action::Clear) {
            step.clear = std::get<Clear>(scene().commands[operation.command]);
            if (step.clear->depth)
                step.clear->depth = hardwareDepth(scene(), *step.clear->depth);
            step.states = {{inForce[0][operation.command], inForce[1][operation.command]}};
        } else if (operation.action == Action::Draw) {
            std::vector<bool> included(m_frame.draws().size());
            included[operation.draw] = true;
            for (const PrimitiveRef primitive : operation.sorted)
                included[primitive.draw] = true;
            for (std::size_t index = 0; index < included.size(); ++index) {
                if (const DrawCall &call = m_frame.draws()[index]; included[index]) {
                    step.draws.push_back(&call);
                    step.states.push_back(
                        {sourceOf(m_frame, call).ownState.appliedTo(inForce[0][call.command]),
                         sourceOf(m_frame, call).ownState.appliedTo(inForce[1][call.command])});
                }
            }
        } else if (operation.action != Action::Present) {
            continue;
        }
        m_steps.push_back(step);
    }
}

void ApiWriter::noteWhatNoApiDoes()
{
    const DepthFormat format = canvas().format;
    if (format.bits != 16 && format.bits != 24 && !format.isFloat())
        note(
            Explain::tr("No API has a %1-bit depth buffer; this uses the next larger one.").arg(format.bits));
    if (!scene().clampsDepth())
        note(Explain::tr("Only a software renderer stores distances as they are. Here they become depths "
                         "from 0 to 1, and so does the clear value."));
    if (anyState([](const RenderState &state) { return state.horizon; }))
        note(Explain::tr("No API has a floating horizon; it has to be done on the processor."));
    if (anyState([](const RenderState &state) { return state.interpolation == Interpolation::ScreenLinear; }))
        note(Explain::tr(
            "Screen-linear interpolation is not a render state; where it exists, a shader asks for it."));
}

Listing ApiWriter::write()
{
    line("// " + Explain::tr("Once, at the start"), false);
    noteWhatNoApiDoes();
    setUp();

    line({});
    line("// " + Explain::tr("For each frame, counted from 0"), false);
    open(language() == Language::Cpp ? "auto drawFrame = [&](int frame)" : "const drawFrame = frame =>");
    beginFrame();
    if (scene().sort.active() && scene().sort.by != SortUnit::Triangle)
        note(Explain::tr(
            "No API sorts for you. The draws below are in the order that sorting gives for this frame."));
    for (const CodeStep &step : m_steps) {
        if (!step.operation)
            noteFreshBuffers();
        step.clear ? clear(step) : step.draws.empty() ? present() : draw(step);
    }
    if (!scene().doubleBuffered())
        present();
    endFrame();
    close();
    m_lines.back().text += u';';
    return m_lines;
}

bool ApiWriter::swaps() const
{
    return std::ranges::contains(scene().commands, Command(Present::Swap));
}

bool ApiWriter::anyState(const std::function<bool(const RenderState &)> &holds) const
{
    for (const CodeStep &step : m_steps)
        for (const States &states : step.states)
            if (!step.clear && std::ranges::any_of(states, holds))
                return true;
    return false;
}

void ApiWriter::line(const QString &text, bool essential)
{
    for (const QString &part : text.split(u'\n'))
        m_lines.push_back({part.isEmpty() ? part : QString(qsizetype{2} * m_indent, u' ') + part, essential});
}

void ApiWriter::note(const QString &text)
{
    line("// " + text, false);
}

void ApiWriter::open(const QString &text)
{
    line((text + " {").trimmed());
    ++m_indent;
}

void ApiWriter::close()
{
    --m_indent;
    line("}");
}

void ApiWriter::openSortedLoop(const QStringList &items)
{
    const QString sorter = scene().sort.order == SortOrder::FarToNear ? "farToNear" : "nearToFar";
    note(Explain::tr("No API sorts for you. Your %1() lists the triangles of these draws by the distance of "
                     "their centres.")
             .arg(sorter));
    open((language() == Language::Cpp ? QStringLiteral("for (const Triangle &triangle : %1({%2}))")
                                      : QStringLiteral("for (const triangle of %1([%2]))"))
             .arg(sorter, items.join(u", ")));
}

void ApiWriter::noteFreshBuffers()
{
    note(Explain::tr(
        "zstep's buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that."));
}

void ApiWriter::noteBrowserPresent()
{
    if (swaps() && keepsPicture())
        note(Explain::tr("A browser never swaps two buffers, so this copies instead."));
    else if (scene().doubleBuffered())
        note(Explain::tr(
            "There is no present call: the browser shows the canvas once your frame's code returns."));
}

void ApiWriter::noteOwnBuffers()
{
    note(
        keepsPicture()
            ? Explain::tr(
                  "A window may lose its buffers' contents between frames, so draw into buffers of your own.")
            : Explain::tr("A window may not have this depth format, so draw into buffers of your own."));
}

void ApiWriter::noteEdgeRule()
{
    for (const DrawCall &draw : m_frame.draws()) {
        for (const auto &corners : scene().camera || !meshOf(m_frame, draw).recipe.listsVertices()
                                       ? decltype(Geometry::triangles)()
                                       : draw.geometry->triangles) {
            const auto isOnCentres = [&](int from, int to) {
                const std::int32_t y = draw.vertices[corners[from]].at.y;
                return y == draw.vertices[corners[to]].at.y && y % Subpixel::one == Subpixel::half;
            };
            if (isOnCentres(0, 1) || isOnCentres(1, 2) || isOnCentres(2, 0))
                return note(Explain::tr("This API may give a pixel whose centre is on a level edge to the "
                                        "triangle above, where zstep gives it to the one below."));
        }
    }
}

Clear ApiWriter::unmasked(const CodeStep &step)
{
    const Clear clear = step.clear->under(step.states.front().back());
    if (clear != *step.clear)
        note(Explain::tr("This API has no clear that obeys the write masks; the buffers that they would "
                         "block are left out."));
    return clear;
}

QString ApiWriter::nameOf(const DrawCall &draw)
{
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}_ .-]");
    return u'"' + QString::fromStdString(draw.name).replace(unsafe, "_") + u'"';
}

QString ApiWriter::number(double value)
{
    return writeNumber(static_cast<float>(value)).text;
}

QString ApiWriter::real(double value) const
{
    const QString digits = number(value);
    return language() != Language::Cpp
               ? digits
               : digits + (digits.contains(u'.') || digits.contains(u'e') ? "f" : ".0f");
}

QString ApiWriter::projectionArguments(const QString &angle, bool swapped) const
{
    QStringList arguments;
    if (m_volume.fovY)
        arguments << angle.arg(real(*m_volume.fovY))
                  << real(canvas().width) + " / " + QString::number(canvas().height);
    for (const double side : m_volume.fovY ? std::span<const double>() : m_volume.sides)
        arguments << real(side);
    arguments << real(swapped ? m_volume.farPlane : m_volume.nearPlane)
              << real(swapped ? m_volume.nearPlane : m_volume.farPlane);
    return arguments.join(u", ");
}

QString ApiWriter::sizeArguments() const
{
    return QStringLiteral("%1, %2").arg(canvas().width).arg(canvas().height);
}

QString ApiWriter::pickFormat(const char *names) const
{
    const DepthFormat format = canvas().format;
    return pick(format.isFloat() ? 3 : format.hasStencil ? 2 : format.bits > 16 ? 1 : 0, names);
}

} // namespace zstep
