#include "Arguments.h"

#include "LessonFile.h"

#include <cstdio>

namespace zstep {

void printLine(const QString &text)
{
    std::fputs((text + u'\n').toUtf8().constData(), stdout);
}

void printError(const QString &text)
{
    std::fputs((text + u'\n').toUtf8().constData(), stderr);
}

QString Arguments::required(const QString &option) const
{
    if (text(option).isEmpty())
        throw WrongUsage(CommandLine::tr("This command needs --%1.").arg(option));
    return text(option);
}

std::optional<std::int64_t> Arguments::number(const QString &option, std::int64_t least,
                                              std::int64_t most) const
{
    if (!has(option))
        return std::nullopt;
    bool ok = false;
    const std::int64_t value = text(option).toLongLong(&ok);
    if (!ok || value < least)
        throw WrongUsage(CommandLine::tr("--%1 takes a whole number from %2, not “%3”.")
                             .arg(option, QString::number(least), text(option)));
    if (value > most)
        throw BadInput(CommandLine::tr("--%1 %2 is past the end: the most here is %3.")
                           .arg(option, text(option), QString::number(most)));
    return value;
}

std::optional<Pixel> Arguments::pair(const QString &option, QChar separator) const
{
    if (!has(option))
        return std::nullopt;
    const QStringList parts = text(option).toLower().split(separator);
    bool firstOk = false;
    bool secondOk = false;
    const Pixel value{parts.front().toInt(&firstOk), parts.back().toInt(&secondOk)};
    if (parts.size() != 2 || !firstOk || !secondOk)
        throw WrongUsage(CommandLine::tr("--%1 takes two whole numbers with “%2” between them, not “%3”.")
                             .arg(option, QString(separator), text(option)));
    return value;
}

std::optional<Look> Arguments::look() const
{
    if (!has("theme"))
        return std::nullopt;
    const QString theme = text("theme").toLower();
    if (theme != u"light" && theme != u"dark")
        throw WrongUsage(CommandLine::tr("--theme takes light or dark."));
    return theme == u"dark" ? Look::Dark : Look::Light;
}

Lesson Arguments::lesson() const
{
    Lesson opened = openLesson(files().front());
    for (const Problem &warning : opened.warnings)
        printError(warning.toString());
    return opened;
}

std::optional<int> Arguments::page(const Lesson &lesson) const
{
    const auto given = number("page", 1, std::ssize(lesson.pages));
    return given ? std::optional(static_cast<int>(*given - 1)) : std::nullopt;
}

std::shared_ptr<const Scene> Arguments::scene(const Lesson &lesson) const
{
    const auto index = page(lesson);
    return index ? lesson.pages[*index].scene.scene : lesson.scene;
}

int Arguments::frame(const Scene &scene) const
{
    return static_cast<int>(number("frame", 0, scene.animation.frames - 1).value_or(0));
}

std::optional<Pixel> Arguments::pixel(const Scene &scene) const
{
    const auto pixel = pair("pixel", u',');
    if (pixel && !scene.canvas.region().contains(*pixel))
        throw BadInput(CommandLine::tr("The pixel is outside the canvas, which is %1 by %2.")
                           .arg(scene.canvas.width)
                           .arg(scene.canvas.height));
    return pixel;
}

} // namespace zstep
