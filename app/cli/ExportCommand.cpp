// zstep export: the ending of the file's name says what to write.
#include "Assignment.h"
#include "LessonFile.h"
#include "Slides.h"
#include "StudentCopy.h"
#include "Subcommands.h"
#include "TraceText.h"
#include "Translation.h"
#include "ViewImage.h"
#include "Walkthrough.h"
#include "Worksheet.h"

namespace zstep {
namespace {

void checkOptions(const Arguments &arguments, const QString &kind)
{
    const QString image = "view page frame theme answered";
    const QMap<QString, QString> taken{
        {"html", ""},
        {"pdf", arguments.has("worksheet") ? "worksheet seed copies short" : "answered"},
        {"yaml", ""},
        {"png", image},
        {"svg", image},
        {"csv", "page frame"},
        {"txt", "page frame"}};
    if (!taken.contains(kind))
        throw WrongUsage(CommandLine::tr("The name after --out must end in one of: %1.")
                             .arg(u'.' + taken.keys().join(u", .")));
    for (const char *option :
         {"worksheet", "seed", "copies", "short", "view", "page", "frame", "theme", "answered"})
        if (arguments.has(option) && !taken[kind].contains(option))
            throw WrongUsage(CommandLine::tr("--%1 has no effect on this kind of export.").arg(option));
}

/// The view is made to show as if the page had asked for it.
void exportNamedView(FileSet &files, const QString &path, Lesson lesson, const Arguments &arguments)
{
    const qsizetype index =
        paneKeys().indexOf(arguments.has("view") ? arguments.text("view").toLower() : "render");
    if (index < 0)
        throw WrongUsage(CommandLine::tr("--view takes one of: %1.").arg(paneKeys().join(u", ")));
    const auto pane = static_cast<Pane>(index);
    const auto number = arguments.page(lesson);
    Page page = number ? lesson.pages[*number] : Page{.scene = {.scene = lesson.scene}};
    if (arguments.has("frame")) {
        page.at = {.frame = arguments.frame(*page.scene.scene)};
        page.play.reset();
    }
    if (const auto tab = tabOf(pane))
        page.show.insert(page.show.begin(), *tab);
    if (pane == Pane::Truth)
        page.show.push_back(View::Truth);
    if (pane == Pane::PinnedDepth && !(page.compare && page.compare->variant))
        throw BadInput(CommandLine::tr("This page compares no two scenes."));
    if ((pane == Pane::Pinned || pane == Pane::Difference) && !page.compare)
        page.compare.emplace();
    const bool open = page.question() != QuestionKind::None && !arguments.has("answered") &&
                      (pane == Pane::Render || pane == Pane::Depth || pane == Pane::Card || page.challenge ||
                       (page.given && page.given == tabOf(pane)));
    if (page.challenge && tabOf(pane)) {
        page.scene = open ? page.scene : page.challenge->solution;
        page.challenge.reset();
    }
    if (pane == Pane::Front && !page.scene.scene->doubleBuffered())
        throw BadInput(CommandLine::tr("This scene has no front buffer, since it never presents."));
    lesson.pages = {page};
    exportView(files, path, pane, stillOf(lesson, 0, open ? Phase::Asked : Phase::Told, {}),
               Theme::of(arguments.look().value_or(Look::Light)));
}

} // namespace

int exportLesson(const Arguments &arguments)
{
    const QString out = arguments.required("out");
    const QString kind = QFileInfo(out).suffix().toLower();
    checkOptions(arguments, kind);
    useFont(exportTextSize);
    FileSet files;
    Job job;

    const QString name = arguments.files().front();
    if (const bool builtIn = name == u"course" && !QFileInfo(name).isFile() && lessonFilesIn(name).isEmpty();
        builtIn || QFileInfo(name).isDir()) {
        if (kind != u"html")
            throw WrongUsage(CommandLine::tr("A whole course is exported only as .html."));
        exportCourse(files, out, builtIn ? builtInFolder() : name, arguments.language(), job);
        files.commit();
        return 0;
    }

    const Lesson lesson = translated(arguments.lesson(), arguments.language());
    if (kind == u"html")
        exportWalkthrough(files, out, lesson, arguments.language(), job);
    else if (arguments.has("worksheet"))
        exportWorksheets(files, out, lesson,
                         {static_cast<int>(arguments.number("seed", 0, Sheets::largestSeed).value_or(1)),
                          static_cast<int>(arguments.number("copies", 1, Sheets::mostCopies).value_or(1)),
                          arguments.has("short")},
                         job);
    else if (kind == u"pdf")
        exportSlides(files, out, lesson, arguments.has("answered"), job);
    else if (kind == u"yaml")
        exportStudentCopy(files, out, lesson, job);
    else if (kind == u"png" || kind == u"svg")
        exportNamedView(files, out, lesson, arguments);
    else
        (kind == u"csv" ? exportTrace : exportAssignment)(files, out, arguments.scene(lesson),
                                                          arguments.frame(*arguments.scene(lesson)), job);
    files.commit();
    return 0;
}

} // namespace zstep
