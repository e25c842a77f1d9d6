#include "OutputReport.h"

#include "History.h"
#include "StudentOutput.h"
#include "Wording.h"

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
            "Explain",
            "The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.")},
    MistakeName{"no-depth-test",
                QT_TRANSLATE_NOOP("Explain", "There is no depth test, so the last fragment always wins.")},
    MistakeName{
        "reversed-comparison",
        QT_TRANSLATE_NOOP("Explain",
                          "The comparison is the wrong way round. The incoming depth goes on the left.")},
    MistakeName{
        "other-tie-rule",
        QT_TRANSLATE_NOOP("Explain",
                          "Ties go the other way. Check whether the comparison should include “equal”.")},
    MistakeName{"no-depth-write",
                QT_TRANSLATE_NOOP("Explain", "A fragment that passes does not write its depth.")},
    MistakeName{"wrong-clear-value",
                QT_TRANSLATE_NOOP("Explain", "The depth buffer is cleared to the wrong value.")},
    MistakeName{
        "half-pixel-offset",
        QT_TRANSLATE_NOOP(
            "Explain", "Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).")},
    MistakeName{
        "screen-linear-distance",
        QT_TRANSLATE_NOOP(
            "Explain",
            "Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.")},
};

void describeFirst(const Lesson &lesson, Timeline &timeline, int number, OutputReport &report)
{
    const Pixel pixel = report.differing.front();
    const std::size_t at = static_cast<std::size_t>(pixel.y) * report.right.width + pixel.x;
    const DepthFormat format = sceneOf(timeline).canvas.format;
    QStringList &lines = report.lines;
    lines << Explain::tr("The first is %1.").arg(pixelName(pixel));
    if (!report.given.colors.empty())
        lines << "  " +
                     Explain::tr("Its colour is %1, and should be %2.")
                         .arg(colorNumbers(report.given.colors[at]), colorNumbers(report.right.colors[at]));
    if (!report.given.depths.empty())
        lines << "  " + Explain::tr("Its depth is %1, and should be %2.")
                            .arg(QString::number(report.given.depths[at]),
                                 exactDepth(format, toKey(format, report.right.depths[at])));

    lines << Explain::tr("What should happen there:");
    const PixelHistory history = historyOf(timeline, number, pixel);
    const Frame &frame = *timeline.frame(number);
    for (const PixelEvent &event : history.events) {
        if (event.isFragment())
            lines << "  " + Explain::tr("%1: incoming %2, stored %3, %4")
                                .arg(primitiveName(lesson, frame, event.primitive),
                                     exactDepth(format, event.depth), exactDepth(format, event.before.depth),
                                     outcomeName(event.outcome));
        else
            lines << "  " +
                         commandLine(
                             lesson,
                             sceneOf(frame)
                                 .commands[frame.operations()[frame.stopAt(event.step).operation].command]);
    }
}

} // namespace

QString mistakeKey(Mistake mistake)
{
    return mistakeNames[static_cast<std::size_t>(mistake)].key;
}

OutputReport reportOnOutput(const Lesson &lesson, Timeline &timeline, int frame, const QString &colorFile,
                            const QString &depthFile, const Tolerance &tolerance)
{
    const Scene &scene = sceneOf(timeline);
    OutputReport report{.given = {scene.canvas.width}};
    if (!colorFile.isEmpty())
        report.given.colors = readColors(colorFile, scene.canvas);
    if (!depthFile.isEmpty())
        readDepths(depthFile, scene, report.given, timeline.cancel());
    report.right = outputOf(timeline, frame);
    report.differing = differingPixels(report.given, report.right, scene.canvas.format, tolerance);
    report.lines << Explain::tr("Pixels that differ: %1").arg(report.differing.size());
    if (report.differing.empty())
        return report;

    describeFirst(lesson, timeline, frame, report);
    report.mistakes = mistakesBehind(report.given, scene, frame, tolerance, timeline.cancel());
    report.lines << (report.mistakes.empty() ? Explain::tr("None of the usual mistakes gives this output.")
                                             : Explain::tr("Each of these mistakes gives just this output:"));
    for (const Mistake mistake : report.mistakes)
        report.lines << "  " + Explain::tr(mistakeNames[static_cast<std::size_t>(mistake)].sentence);
    return report;
}

} // namespace zstep
