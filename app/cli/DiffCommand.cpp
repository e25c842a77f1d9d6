#include "Subcommands.h"

#include "Mistakes.h"
#include "PixelStory.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zstep {
namespace {

struct MistakeName {
    const char *key;
    const char *sentence;
};

/// In the order of Mistake.
constexpr std::array mistakeNames{
    MistakeName{
        "upside-down",
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.")},
    MistakeName{
        "no-depth-test",
        QT_TRANSLATE_NOOP("CommandLine", "There is no depth test, so the last fragment always wins.")},
    MistakeName{
        "reversed-comparison",
        QT_TRANSLATE_NOOP("CommandLine",
                          "The comparison is the wrong way round. The incoming depth goes on the left.")},
    MistakeName{
        "other-tie-rule",
        QT_TRANSLATE_NOOP("CommandLine",
                          "Ties go the other way. Check whether the comparison should include “equal”.")},
    MistakeName{"no-depth-write",
                QT_TRANSLATE_NOOP("CommandLine", "A fragment that passes does not write its depth.")},
    MistakeName{"wrong-clear-value",
                QT_TRANSLATE_NOOP("CommandLine", "The depth buffer is cleared to the wrong value.")},
    MistakeName{"half-pixel-offset",
                QT_TRANSLATE_NOOP(
                    "CommandLine",
                    "Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).")},
    MistakeName{
        "screen-linear-distance",
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.")},
};

Tolerance toleranceFrom(const Arguments &arguments)
{
    Tolerance tolerance;
    tolerance.color = static_cast<int>(std::min<std::int64_t>(
        arguments.number("color-tolerance", 0, std::numeric_limits<std::int64_t>::max())
            .value_or(tolerance.color),
        255));
    if (arguments.has("depth-tolerance")) {
        bool ok = false;
        tolerance.depth = arguments.text("depth-tolerance").toDouble(&ok);
        if (!ok || !(*tolerance.depth >= 0))
            throw WrongUsage(CommandLine::tr("--depth-tolerance takes a number from 0, such as 0.001."));
    }
    return tolerance;
}

void printFirst(const Lesson &lesson, Timeline &timeline, int number, Pixel pixel, const Output &given,
                const Output &right)
{
    const std::size_t at = static_cast<std::size_t>(pixel.y) * right.width + pixel.x;
    const DepthFormat format = timeline.scene().canvas.format;
    printLine(CommandLine::tr("The first is %1.").arg(pixelName(pixel)));
    if (!given.colors.empty())
        printLine("  " + CommandLine::tr("Its colour is %1, and should be %2.")
                             .arg(colorNumbers(given.colors[at]), colorNumbers(right.colors[at])));
    if (!given.depths.empty())
        printLine("  " + CommandLine::tr("Its depth is %1, and should be %2.")
                             .arg(QString::number(given.depths[at]),
                                  exactDepth(format, format.encode(right.depths[at]))));
    printLine(CommandLine::tr("What should happen there:"));
    const PixelHistory history = historyOf(timeline, number, pixel);
    const Frame &frame = *timeline.frame(number);
    for (const PixelEvent &event : history.events) {
        if (event.isFragment())
            printLine("  " + CommandLine::tr("%1: incoming %2, stored %3, %4")
                                 .arg(primitiveName(lesson, frame, event.primitive),
                                      exactDepth(format, event.depth), exactDepth(format, event.before.depth),
                                      outcomeName(event.outcome)));
        else
            printLine(
                "  " +
                commandLine(
                    lesson,
                    frame.scene().commands[frame.operations()[frame.stopAt(event.step).operation].command]));
    }
}

} // namespace

int compareOutput(const Arguments &arguments)
{
    if (!arguments.has("color") && !arguments.has("depth"))
        throw WrongUsage(CommandLine::tr("This command needs --color or --depth."));
    const Tolerance tolerance = toleranceFrom(arguments);
    const Lesson lesson = arguments.lesson();
    Timeline timeline(arguments.scene(lesson));
    const Scene &scene = timeline.scene();
    const int frame = arguments.frame(scene);
    Output given{scene.canvas.width};
    if (arguments.has("color"))
        given.colors = readColors(arguments.text("color"), scene.canvas);
    if (arguments.has("depth"))
        given.depths = readDepths(arguments.text("depth"), scene.canvas);

    const Output right = outputOf(timeline, frame);
    const std::vector<Pixel> pixels = differingPixels(given, right, scene.canvas.format, tolerance);
    const auto mistakes =
        pixels.empty() ? std::vector<Mistake>() : mistakesBehind(given, scene, frame, tolerance);
    if (arguments.has("json")) {
        QJsonArray keys;
        for (const Mistake mistake : mistakes)
            keys << mistakeNames[static_cast<std::size_t>(mistake)].key;
        const QJsonValue first =
            pixels.empty() ? QJsonValue() : QJsonObject{{"x", pixels.front().x}, {"y", pixels.front().y}};
        printLine(QString::fromUtf8(
            QJsonDocument(QJsonObject{{"different-pixels", static_cast<qint64>(pixels.size())},
                                      {"first", first},
                                      {"mistakes", keys}})
                .toJson(QJsonDocument::Compact)));
        return pixels.empty() ? 0 : 1;
    }
    printLine(CommandLine::tr("Pixels that differ: %1").arg(pixels.size()));
    if (pixels.empty())
        return 0;
    printFirst(lesson, timeline, frame, pixels.front(), given, right);
    printLine(mistakes.empty() ? CommandLine::tr("None of the usual mistakes gives this output.")
                               : CommandLine::tr("Each of these mistakes gives just this output:"));
    for (const Mistake mistake : mistakes)
        printLine("  " + CommandLine::tr(mistakeNames[static_cast<std::size_t>(mistake)].sentence));
    return 1;
}

} // namespace zstep
