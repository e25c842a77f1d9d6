#include "Subcommands.h"

#include "Check.h"
#include "LessonFile.h"
#include "Translation.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zstep {

int listLessons(const Arguments &arguments)
{
    std::vector<Problem> problems;
    QJsonArray array;
    for (const Lesson &original : openCourse(builtInFolder(), problems)) {
        if (arguments.has("json"))
            array << QJsonObject{{"id", original.id},
                                 {"title", original.title},
                                 {"pages", static_cast<int>(original.pages.size())},
                                 {"questions", original.questionCount()}};
        else
            printLine(original.id.leftJustified(28) + translated(original, arguments.language()).title);
    }
    if (arguments.has("json"))
        printLine(QString::fromUtf8(QJsonDocument(array).toJson()).trimmed());
    for (const Problem &problem : problems)
        printError(problem.toString());
    return problems.empty() ? 0 : 1;
}

int checkLessons(const Arguments &arguments)
{
    int status = 0;
    for (const QString &name : arguments.files()) {
        std::vector<Problem> problems;
        try {
            const Lesson lesson = openLesson(name);
            for (const Problem &warning : lesson.warnings)
                printError(warning.toString());
            problems = checkLesson(lesson);
        } catch (const BadInput &error) {
            problems = {error.problem};
        }
        for (const Problem &problem : problems)
            printError(problem.toString());
        if (problems.empty())
            printLine(CommandLine::tr("%1: ok").arg(name));
        else
            status = 1;
    }
    return status;
}

int extractLessonText(const Arguments &arguments)
{
    // NAME.ja.ts says that it is Japanese.
    const QString out = arguments.required("out");
    extractText(arguments.lesson(), out, QFileInfo(QFileInfo(out).completeBaseName()).suffix());
    return 0;
}

int printSchema(const Arguments &)
{
    printLine(QString::fromUtf8(lessonSchema()).trimmed());
    return 0;
}

} // namespace zstep
