#include "Quantity.h"

#include "History.h"
#include "LessonKeys.h"
#include "TruePicture.h"
#include "Working.h"

#include <QRegularExpression>

namespace zstep {
namespace {

Reading count(auto value)
{
    return {static_cast<double>(value)};
}

Reading depthReading(const Scene &scene, DepthKey key)
{
    const DepthFormat format = scene.canvas.format;
    return {format.decode(key), std::abs(format.decode(key + 1) - format.decode(key)) / 2};
}

Reading nameOfWriter(const Frame &frame, std::optional<std::uint32_t> draw)
{
    return {draw ? QString::fromStdString(frame.draws()[*draw].name) : QStringLiteral("clear")};
}

Reading measureCorner(const Frame &frame, const Stop &stop, Quantity quantity, std::optional<CornerName> name)
{
    const Working working =
        workingOf(frame.draws()[stop.primitive->draw], stop.primitive->index, *stop.pixel);
    if (!name || static_cast<std::size_t>(*name) >= working.corners.size())
        throw BadInput(Messages::tr("This needs a corner of the primitive. Name one, as in corner: p."));
    const auto index = static_cast<std::size_t>(*name);
    const Working::Corner &corner = working.corners[index];
    const Viewpoint viewpoint = viewpointOf(frame);
    if (quantity <= Quantity::DividedY && !viewpoint.camera())
        throw BadInput(Messages::tr("A scene with no camera has no view or clip space."));

    // What is a whole number on paper may be a hair off in doubles.
    const auto tidy = [](double value) { return Reading{std::round(value * 1e9) / 1e9 + 0.0}; };
    const auto after = [&](Quantity first) { return static_cast<int>(quantity) - static_cast<int>(first); };
    const glm::dvec4 clip = viewpoint.inApiUnits(corner.clip);
    if (quantity <= Quantity::ViewZ)
        return tidy(viewpoint.inViewSpace(corner.world)[after(Quantity::ViewX)]);
    if (quantity <= Quantity::W)
        return tidy(clip[after(Quantity::ClipX)]);
    if (const auto &parts = quantity == Quantity::Weight ? working.weights : working.shares;
        quantity >= Quantity::Weight && parts)
        return tidy((*parts)[index]);
    if (quantity >= Quantity::Weight || !corner.screen)
        throw BadInput(Messages::tr("This primitive is clipped, and has no such number."));
    return tidy(quantity == Quantity::CornerDepth  ? corner.depth
                : quantity < Quantity::CornerDepth ? clip[after(Quantity::DividedX)] / clip.w
                                                   : (*corner.screen)[after(Quantity::ScreenX)]);
}

Reading measureFragment(Timeline &timeline, Cursor cursor, const Stop &stop, Quantity quantity,
                        std::optional<CornerName> corner)
{
    if (!stop.pixel)
        throw BadInput(Messages::tr(
            "The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}."));
    if (quantity >= Quantity::ViewX)
        return measureCorner(*timeline.frame(cursor.frame), stop, quantity, corner);
    const PixelHistory history = historyOf(timeline, cursor.frame, *stop.pixel);
    const PixelEvent &event = *history.latest(cursor.step);
    const Frame &frame = *timeline.frame(cursor.frame);
    const Projection &projection = frame.draws()[event.primitive.draw].projection;
    const DepthFormat format = sceneOf(frame).canvas.format;
    switch (quantity) {
    case Quantity::Outcome:
        return {outcome().write(event.outcome).text};
    case Quantity::Incoming:
        return depthReading(sceneOf(frame), event.depth);
    case Quantity::Stored:
        return depthReading(sceneOf(frame), event.before.depth);
    case Quantity::IncomingSteps:
        return count(event.depth);
    case Quantity::StoredSteps:
        return count(event.before.depth);
    case Quantity::StoredBy:
        return nameOfWriter(frame, history.drawThatStored(event));
    case Quantity::Distance:
        return {projection.linearOf(event.linear)};
    default:
        return {depthStepAt(projection, format, projection.linearOf(event.linear))};
    }
}

Reading measurePrimitive(const Frame &frame, const Stop &stop, Quantity quantity)
{
    if (!stop.primitive)
        throw BadInput(Messages::tr(
            "The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}."));
    if (quantity == Quantity::TriangleFragments)
        return count(stop.pixel ? stop.primitiveEndStep - stop.primitiveFirstStep : 0);
    const Primitive primitive = assemble(frame.draws()[stop.primitive->draw], stop.primitive->index);
    if (primitive.fate == Fate::Kept)
        return {QString(primitive.clipped ? "cut" : "kept")};
    return {QString(primitive.fate == Fate::ClippedAway ? "clipped" : "culled")};
}

Reading measurePixel(Timeline &timeline, Cursor cursor, std::optional<Pixel> pixel, Quantity quantity)
{
    const Scene &scene = sceneOf(timeline);
    if (!pixel || !scene.canvas.region().contains(*pixel))
        throw BadInput(Messages::tr("This needs a pixel on the canvas. Name one, as in pixel: [7, 6]."));
    const PixelHistory history = historyOf(timeline, cursor.frame, *pixel);
    const Frame &frame = *timeline.frame(cursor.frame);
    const Framebuffer &buffers = timeline.seek(cursor)->buffers;
    const Rgb color = buffers.at(pictureLayer(frame, cursor.step), *pixel);

    std::optional<std::uint32_t> owner;
    int tests = 0;
    int writes = 0;
    for (const PixelEvent &event : history.events) {
        if (event.step > cursor.step)
            break;
        if (event.wroteColor)
            owner = event.isFragment() ? std::optional(event.primitive.draw) : std::nullopt;
        tests += event.isFragment() ? 1 : 0;
        writes += event.isFragment() && event.wroteColor ? 1 : 0;
    }
    switch (quantity) {
    case Quantity::PixelColor:
        return {color};
    case Quantity::Depth:
        return depthReading(scene, buffers.at(Layer::Depth, *pixel));
    case Quantity::StencilValue:
        return count(buffers.at(Layer::Stencil, *pixel));
    case Quantity::Owner:
        return nameOfWriter(frame, owner);
    case Quantity::Tests:
        return count(tests);
    case Quantity::Writes:
        return count(writes);
    case Quantity::Index:
        return count(pixel->x + pixel->y * scene.canvas.width);
    default:
        return {channelOf(color, static_cast<int>(quantity) - static_cast<int>(Quantity::Red)) / 255.0,
                1 / 255.0};
    }
}

std::int64_t coveredPixels(Timeline &timeline, Cursor cursor)
{
    Timeline tallied(timeline.film(), Tallies::On);
    tallied.setCancel(timeline.cancel());
    const SnapshotPtr snapshot = tallied.seek(cursor);
    const Canvas &canvas = sceneOf(timeline).canvas;
    std::int64_t covered = 0;
    for (int y = 0; y < canvas.height; ++y)
        covered += std::ranges::count_if(std::span(snapshot->buffers.row(Layer::Tests, y), canvas.width),
                                         [](std::int32_t tests) { return tests > 0; });
    return covered;
}

std::int64_t countPrimitives(const Frame &frame, std::initializer_list<Fate> fates, Cancel cancel)
{
    std::int64_t found = 0;
    for (const DrawCall &draw : frame.draws()) {
        for (std::size_t index = 0; index < draw.geometry->primitiveCount(); ++index) {
            cancel.check();
            found += std::ranges::count(fates, assemble(draw, index).fate);
        }
    }
    return found;
}

Reading measureFrame(Timeline &timeline, Cursor cursor, const Stop &stop, Quantity quantity)
{
    const Frame &frame = *timeline.frame(cursor.frame);
    const Canvas &canvas = sceneOf(timeline).canvas;
    std::int64_t comparisons = 0;
    for (const Operation &operation : frame.operations())
        comparisons += quantity == Quantity::Comparisons ? operation.sortCost.comparisons
                                                         : operation.sortCost.bubbleComparisons();
    switch (quantity) {
    case Quantity::Tested:
        return count(stop.tested());
    case Quantity::Passed:
        return count(timeline.seek(cursor)->passed);
    case Quantity::Rejected:
        return count(stop.tested() - timeline.seek(cursor)->passed);
    case Quantity::CoveredPixels:
        return count(coveredPixels(timeline, cursor));
    case Quantity::Fragments:
        return count(frame.fragmentCount());
    case Quantity::Primitives:
        return count(frame.primitiveCount());
    case Quantity::Culled:
        return count(countPrimitives(frame, {Fate::CulledBack, Fate::CulledFront}, timeline.cancel()));
    case Quantity::Clipped:
        return count(countPrimitives(frame, {Fate::ClippedAway}, timeline.cancel()));
    case Quantity::WrongPixels:
        return count(wrongPixels(timeline, cursor.frame, truePicture(timeline, cursor.frame)));
    case Quantity::Pixels:
        return count(canvas.width * canvas.height);
    case Quantity::DepthBytes:
        return count(canvas.width * canvas.height * canvas.format.bytesPerPixel());
    default:
        return count(comparisons);
    }
}

} // namespace

Subject subjectOf(Quantity quantity)
{
    if (quantity < Quantity::Fate)
        return Subject::Fragment;
    if (quantity < Quantity::PixelColor)
        return Subject::Primitive;
    if (quantity < Quantity::Tested)
        return Subject::OnePixel;
    return quantity < Quantity::Fragments ? Subject::SoFar : Subject::WholeFrame;
}

Line firstLineTelling(Quantity quantity)
{
    if (quantity >= Quantity::ViewX && quantity <= Quantity::Share)
        return quantity <= Quantity::ViewZ         ? Line::View
               : quantity <= Quantity::W           ? Line::Clip
               : quantity <= Quantity::CornerDepth ? Line::Divide
               : quantity <= Quantity::ScreenY     ? Line::Screen
               : quantity == Quantity::Weight      ? Line::Weight
                                                   : Line::Share;
    if (quantity >= Quantity::PixelColor && quantity <= Quantity::Blue)
        return Line::Mix;
    return quantity == Quantity::IncomingSteps ? Line::Rounding : Line::Depth;
}

QString Reading::toString() const
{
    if (const auto *text = std::get_if<QString>(&value))
        return *text;
    if (const auto *color = std::get_if<Rgb>(&value)) {
        const auto channel = [&](int c) { return QString::number(channelOf(*color, c) / 255.0, 'g', 3); };
        return QStringLiteral("[%1, %2, %3]").arg(channel(0), channel(1), channel(2));
    }
    // The fewest digits that stay within the rounding.
    const double number = std::get<double>(value);
    const int wholeDigits = static_cast<int>(std::log10(std::abs(number) + 1)) + 1;
    const int mostDigits = rounding > 0 ? 7 : wholeDigits + 2;
    int digits = 1;
    while (digits < mostDigits &&
           std::abs(QString::number(number, 'g', digits).toDouble() - number) > rounding * 1.001)
        ++digits;
    return writeNumber(number == std::floor(number) ? number
                                                    : QString::number(number, 'g', digits).toDouble())
        .text;
}

Reading measureQuantity(Timeline &timeline, Cursor cursor, std::optional<Pixel> pixel, Quantity quantity,
                        std::optional<CornerName> corner)
{
    const Stop stop = timeline.frame(cursor.frame)->stopAt(cursor.step);
    switch (subjectOf(quantity)) {
    case Subject::Fragment:
        return measureFragment(timeline, cursor, stop, quantity, corner);
    case Subject::Primitive:
        return measurePrimitive(*timeline.frame(cursor.frame), stop, quantity);
    case Subject::OnePixel:
        return measurePixel(timeline, cursor, pixel, quantity);
    default:
        return measureFrame(timeline, cursor, stop, quantity);
    }
}

bool agreesToItsDigits(const QString &written, const Reading &reading)
{
    static const QRegularExpression parts(R"(^[+-]?\d*(?:\.(\d*))?(?:[eE]([+-]?\d+))?$)");
    const auto match = parts.match(written);
    bool ok = false;
    const double number = written.toDouble(&ok);
    if (!ok || !match.hasMatch())
        return false;
    const double lastDigit =
        std::pow(10.0, match.captured(2).toDouble() - static_cast<double>(match.capturedLength(1)));
    // A whole number says nothing of a fraction: "1" does not stand for a depth of 0.6.
    const double truth = std::get<double>(reading.value);
    const double slack = lastDigit >= 1 && std::abs(truth) < 10 * lastDigit ? lastDigit / 200 : lastDigit / 2;
    return std::abs(number - truth) <= std::max(slack, reading.rounding) * (1 + 1e-6);
}

} // namespace zstep
