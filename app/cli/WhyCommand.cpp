#include "Subcommands.h"

#include "FileSet.h"
#include "FindingWording.h"
#include "Language.h"
#include "LessonFile.h"
#include "PixelStory.h"
#include "Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zstep {
namespace {

QJsonObject jsonOf(const Lesson &lesson, const Finding &finding, int frame)
{
    QJsonArray meshes;
    for (const std::string &mesh : finding.meshes)
        meshes << QString::fromStdString(mesh);
    const auto &pixel = finding.account.pixel;
    return {{"cause", QString::fromUtf8(idOf(finding.cause()))},
            {"grade", finding.grade == Grade::Fault ? "fault" : "note"},
            {"meshes", meshes},
            {"pixels", static_cast<qint64>(finding.pixels.size())},
            {"pixel", pixel ? QJsonValue(QJsonObject{{"x", pixel->x}, {"y", pixel->y}}) : QJsonValue()},
            {"text", causeText(lesson, finding, frame)},
            {"mend", mendText(lesson, finding)},
            {"has-mend", !finding.mends.empty()},
            {"frame", finding.exam->frame().number()},
            {"lesson", QString::fromUtf8(lessonOn(finding.cause()))}};
}

void printJson(const Lesson &lesson, const Findings &findings, const std::vector<Finding> &list)
{
    installLanguage("en");
    QJsonArray all;
    for (const Finding &finding : list)
        all << jsonOf(lesson, finding, findings.exam->frame().number());
    const QJsonObject report{{"wrong-pixels", static_cast<qint64>(findings.exam->wrong().size())},
                             {"findings", all}};
    printLine(QString::fromUtf8(QJsonDocument(report).toJson(QJsonDocument::Compact)));
}

void printWords(const Lesson &lesson, const Findings &findings, const std::vector<Finding> &list,
                std::optional<Pixel> pixel)
{
    const Exam &exam = *findings.exam;
    if (pixel) {
        Moment moment;
        moment.frame = {findings.exam, &exam.frame()};
        moment.witness = std::make_shared<const Witness>(exam.witnessAt(*pixel, {}));
        moment.selected = {moment.witness, &moment.witness->history()};
        printLine(pixelSummary(lesson, moment));
    } else {
        printLine(findingsSummary(findings));
    }
    for (const Finding &finding : list) {
        printLine(u'\n' + findingHeading(finding) + " · " + QString::fromUtf8(idOf(finding.cause())));
        printLine("  " + causeText(lesson, finding, exam.frame().number()));
        printLine("  " + mendText(lesson, finding));
    }
}

} // namespace

int printFindings(const Arguments &arguments)
{
    const Lesson lesson = arguments.lesson();
    Timeline timeline(filmOf(arguments.scene(lesson)), Tallies::Off, 0);
    const auto pixel = arguments.pixel(sceneOf(timeline));
    const Findings findings = findingsOf(timeline, arguments.frame(sceneOf(timeline)));
    if (arguments.has("mend")) {
        FileSet files;
        addLessonFile(files, arguments.text("mend"), sceneAsLesson(lesson, findings.mended));
        files.commit();
    }
    const std::vector<Finding> list = pixel ? findings.at(*pixel, {}) : findings.list;
    if (arguments.has("json"))
        printJson(lesson, findings, list);
    else
        printWords(translated(lesson, arguments.language()), findings, list, pixel);
    return std::ranges::contains(list, Grade::Fault, &Finding::grade) ? 1 : 0;
}

} // namespace zstep
