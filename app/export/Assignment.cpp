#include "Assignment.h"

#include "SceneKeys.h"
#include "Timeline.h"

#include "Carryover.h"
#include "SceneFilm.h"
#include "SetUp.h"
#include <QTextStream>

namespace zstep {
namespace {

void expectCoveredByRules(const Frame &frame)
{
    if (frame.number() > 0 && leftoversIn(sceneOf(frame), frame.number()).any())
        throw BadInput(
            Export::tr("This frame builds on the one before it. Export frame 0, or clear every buffer."));
    for (const DrawCall &draw : frame.draws()) {
        if (draw.geometry->primitiveCount() != draw.geometry->triangles.size())
            throw BadInput(Export::tr("An assignment has only triangles, and “%1” has lines or points.")
                               .arg(QString::fromStdString(draw.name)));
        const RenderState &state = draw.state;
        const RenderState covered{.depthTest = state.depthTest,
                                  .depthFunc = state.depthFunc,
                                  .depthWrite = state.depthWrite,
                                  .blend = state.blend,
                                  .cull = state.cull};
        if (const Node others = stateKeys().write(state, covered); !others.keys.empty())
            throw BadInput(
                Export::tr("The assignment's rules do not cover the state “%1”. Choose a scene without it.")
                    .arg(others.keys.front().text));
    }
}

QString stateLine(const RenderState &state)
{
    return QStringLiteral("state %1 %2 %3\n")
        .arg(compareFunc().write(state.depthTest ? state.depthFunc : CompareFunc::Always).text,
             state.writesDepth() ? "1" : "0", stateKeys().writeAll(state).find("blend")->text);
}

void writeClear(QTextStream &out, const Scene &scene, const Clear &clear)
{
    if (clear.color)
        out << "clear-color " << writeNumber(clear.color->r).text << ' ' << writeNumber(clear.color->g).text
            << ' ' << writeNumber(clear.color->b).text << '\n';
    if (clear.depth)
        out << "clear-depth " << (scene.clampsDepth() ? std::clamp(*clear.depth, 0.0, 1.0) : *clear.depth)
            << '\n';
}

struct Corner {
    double depth;
    double distance;
    Color color;
};

Corner cornerOf(const DrawCall &draw, std::uint32_t index, const Primitive &primitive, int number)
{
    const Projection &projection = draw.projection;
    const ScreenPoint &point = primitive.corners[number];
    if (!primitive.clipped) {
        const double distance = projection.linearOf(point.linear);
        return {projection.depthAt(distance), distance,
                draw.colorsOf(threeVertices(*draw.geometry, index), index)[number]};
    }
    // One that clipping made takes the values that the whole triangle has there.
    const auto [origin, surface, bias, colors, uvs] = setUp(draw, index, primitive, {});
    const glm::dvec2 at = point.at.inPixels() - 0.5;
    const double depth = surface.depth(at.x, at.y);
    const auto share = [&, q = surface.shares.overW(at.x, at.y)](const Plane<double> &plane) {
        return static_cast<float>(plane(at.x, at.y) / q);
    };
    return {depthPlaneIsReciprocal(draw) ? 1 / depth : depth, projection.linearOf(surface.linear(at.x, at.y)),
            colors[0] + (colors[1] - colors[0]) * share(surface.shares.secondOverW) +
                (colors[2] - colors[0]) * share(surface.shares.thirdOverW)};
}

/// A clipped triangle becomes a fan.
void writeTriangles(QTextStream &out, const DrawCall &draw, std::uint32_t index)
{
    const Primitive primitive = assemble(draw, index);
    for (int last = 2; primitive.fate == Fate::Kept && last < primitive.count; ++last) {
        out << "triangle";
        for (const int number : {0, last - 1, last}) {
            const glm::dvec2 at = primitive.corners[number].at.inPixels();
            const Corner corner = cornerOf(draw, index, primitive, number);
            out << "  " << at.x << ' ' << at.y << ' ' << corner.depth << ' '
                << (draw.projection.perspective() ? corner.distance : 1.0);
            for (int channel = 0; channel < 4; ++channel)
                out << ' ' << writeNumber(corner.color[channel]).text;
        }
        out << '\n';
    }
}

QString rules()
{
    const QString format =
        "  canvas WIDTH HEIGHT BITS linear|perspective\n  clear-color R G B\n  clear-depth DEPTH\n  state "
        "FUNC WRITE none|alpha|add\n  triangle  X Y DEPTH W R G B A  X Y DEPTH W R G B A  X Y DEPTH W R G B "
        "A";
    const QStringList paragraphs{
        Export::tr("WRITE A Z-BUFFER"),
        Export::tr("Read the file a line at a time, and do what each line says. Colours run from 0 to 1."),
        format,
        Export::tr("1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its "
                   "centre at (x + 0.5, y + 0.5)."),
        Export::tr("2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. "
                   "A centre exactly on an edge counts only for a top edge (level, with the triangle below "
                   "it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They "
                   "may lie outside the canvas."),
        Export::tr(
            "3. Let a, b and c be the centre's barycentric weights on screen. With “linear”, the depth is "
            "a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first "
            "divide each weight by its corner's W and scale the three to add up to 1."),
        Export::tr(
            "4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. "
            "Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n."),
        Export::tr("5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, "
                   "less-equal, greater, not-equal, greater-equal or always."),
        Export::tr("6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is "
                   "(none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel "
                   "to 0..1 and store floor(value·255 + 0.5)."),
        Export::tr("Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each "
                   "row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:"),
        "  zstep diff LESSON --color mine.ppm --depth mine.txt"};
    return paragraphs.join(u"\n\n") + u'\n';
}

} // namespace

void exportAssignment(FileSet &files, const QString &path, const std::shared_ptr<const Scene> &scene,
                      int frame, Job &job)
{
    Timeline timeline(filmOf(scene));
    timeline.setCancel(job.cancel());
    const Frame &drawn = *timeline.frame(frame);
    expectCoveredByRules(drawn);

    const Canvas &canvas = scene->canvas;
    const Viewpoint projection(*scene, frame);
    files.add(path, [&](QIODevice &file) {
        QTextStream out(&file);
        out.setRealNumberPrecision(15);
        out << "canvas " << canvas.width << ' ' << canvas.height << ' ' << canvas.format.bits << ' '
            << (projection.storesDistance ? "perspective" : "linear") << '\n';
        QString state;
        for (const Operation &operation : drawn.operations()) {
            if (operation.action == Action::Clear)
                writeClear(out, *scene, operation.clear);
            for (std::size_t position = 0;
                 operation.action == Action::Draw && position < operation.primitives; ++position) {
                const PrimitiveRef primitive = operation.primitive(position);
                const DrawCall &draw = drawn.draws()[primitive.draw];
                if (position == 0 || primitive.draw != operation.primitive(position - 1).draw)
                    if (const QString line = stateLine(draw.state); std::exchange(state, line) != line)
                        out << line;
                writeTriangles(out, draw, primitive.index);
                job.reach(draw.firstId + static_cast<std::int64_t>(position), drawn.primitiveCount());
            }
        }
        out.flush();
        return out.status() == QTextStream::Ok;
    });
    // zstep 0.1.0 wrote the same rules with no seal.
    const Seal seal{"zstep"};
    const QByteArray text = rules().toUtf8();
    files.add(
        pathBeside(path, "-rules.txt"), seal.on(text + '\n'),
        {.named = false, .isOwn = [&](const QByteArray &old) { return seal.holds(old) || old == text; }});
}

} // namespace zstep
