#include "Subcommands.h"

#include "PixelStory.h"

#include "OutputReport.h"
#include "Translation.h"
#include "TypedNumber.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zstep {
namespace {

Tolerance toleranceFrom(const Arguments &arguments)
{
    Tolerance tolerance;
    tolerance.color = static_cast<int>(std::min<std::int64_t>(
        arguments.number("color-tolerance", 0, std::numeric_limits<std::int64_t>::max())
            .value_or(tolerance.color),
        255));
    if (arguments.has("depth-tolerance")) {
        tolerance.depth = typedNumber(arguments.text("depth-tolerance")).value_or(-1);
        if (!(*tolerance.depth >= 0))
            throw WrongUsage(CommandLine::tr("--depth-tolerance takes a number from 0, such as 0.001."));
    }
    return tolerance;
}

} // namespace

int compareOutput(const Arguments &arguments)
{
    if (arguments.text("color").isEmpty() && arguments.text("depth").isEmpty())
        throw WrongUsage(CommandLine::tr("This command needs --color or --depth."));
    const Tolerance tolerance = toleranceFrom(arguments);
    const Lesson lesson = arguments.lesson();
    Timeline timeline(filmOf(arguments.scene(lesson)));
    const OutputReport report =
        reportOnOutput(translated(lesson, arguments.language()), timeline, arguments.frame(sceneOf(timeline)),
                       arguments.text("color"), arguments.text("depth"), tolerance);
    const std::vector<Pixel> &pixels = report.differing;

    if (arguments.has("json")) {
        QJsonArray keys;
        for (const Mistake mistake : report.mistakes)
            keys << mistakeKey(mistake);
        const QJsonValue first =
            pixels.empty() ? QJsonValue() : QJsonObject{{"x", pixels.front().x}, {"y", pixels.front().y}};
        printLine(QString::fromUtf8(
            QJsonDocument(QJsonObject{{"different-pixels", static_cast<qint64>(pixels.size())},
                                      {"first", first},
                                      {"mistakes", keys}})
                .toJson(QJsonDocument::Compact)));
    } else {
        printLine(report.lines.join(u'\n'));
    }
    return pixels.empty() ? 0 : 1;
}

} // namespace zstep
