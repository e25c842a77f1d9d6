#include "Session.h"

#include "Controls.h"
#include "LessonFile.h"
#include "LessonKeys.h"
#include "SceneEdits.h"
#include "SceneFile.h"

#include <QDir>

namespace zstep {
namespace {

QString inside(const QString &folder, const QString &name)
{
    return folder.isEmpty() ? QString() : QDir(folder).filePath(name);
}

} // namespace

Session::Session(const QString &dataFolder, const QString &language)
    : editor(inside(dataFolder, "edits")), progress(inside(dataFolder, "progress.json")),
      pages({stage, view, playback, quiz, editor, progress, notices}, language)
{
    connect(&editor, &Editor::refused, &notices, &Notices::setRefusal);
    connect(&editor, &Editor::trouble, &notices, &Notices::setTrouble);
    connect(&progress, &Progress::trouble, &notices, &Notices::setTrouble);
    connect(&library, &Library::choosingChanged, &playback, &Playback::pause);
}

Still Session::still() const
{
    const bool current = stage.current();
    return {.lesson = &pages.lesson(),
            .page = current ? pages.current() : nullptr,
            .sight = stage.sharedSight(),
            .settings = view.settings(),
            .viewport = view.viewport(),
            .hover = view.hover(),
            .picked = quiz.picked(),
            .foundOne = quiz.status() == Quiz::Status::Right,
            .handles = editsCorners() && !presenter.showsSlide()};
}

Look Session::look() const
{
    return presenter.active() ? view.settings().presenterLook : view.settings().look;
}

void Session::next()
{
    if (pages.index() + 1 < std::ssize(pages.lesson().pages))
        pages.goTo(pages.index() + 1);
    else if (pages.practising())
        pages.practise();
    else if (library.nextLesson())
        library.open(library.nextLesson()->path);
    else
        library.setChoosing(true);
}

void Session::step(Unit unit, Direction direction)
{
    playback.pause();
    stage.step(unit, direction);
}

void Session::zoom(double factor)
{
    const Canvas &canvas = stage.request().scene->canvas;
    Viewport viewport = view.viewport();
    viewport.zoom = std::clamp(viewport.zoom * factor, 1.0, std::max(canvas.height / 3.0, 1.0));
    if (const auto pixel = stage.current() ? stage.sight()->focus() : std::nullopt)
        viewport.centre = {(pixel->x + 0.5) / canvas.width, (pixel->y + 0.5) / canvas.height};
    view.setViewport(viewport);
}

void Session::moveSelection(int dx, int dy)
{
    const Canvas &canvas = stage.request().scene->canvas;
    const auto from = stage.request().selection ? stage.request().selection
                      : stage.current()         ? stage.sight()->focus()
                                                : std::nullopt;
    stage.select(from ? Pixel{std::clamp(from->x + dx, 0, canvas.width - 1),
                              std::clamp(from->y + dy, 0, canvas.height - 1)}
                      : Pixel{canvas.width / 2, canvas.height / 2});
}

void Session::activatePixel(Pixel pixel)
{
    stage.select(pixel);
    if (quiz.wantsPixels())
        quiz.pick(pixel);
    else if (!quiz.conceals())
        view.change([](ViewSettings &settings) {
            // Someone who is editing, or using another view of the selected pixel, keeps that tab.
            settings.shown.insert(View::History);
            if (settings.front == View::Commands || settings.front == View::Code)
                settings.front = View::History;
        });
}

bool Session::editsCorners() const
{
    return view.settings().front == View::Edit && editor.allows(controls::corners);
}

void Session::addTriangle(const glm::dvec2 &position)
{
    int command = 0;
    if (!editor.edit(tr("Add a triangle"), [&](Scene &scene) {
            command = zstep::addTriangle(scene, stage.request().place.frame, position);
        }))
        return;
    editor.selectCommand(command);
    view.bringToFront(View::Edit);
    stage.goTo({.frame = stage.request().place.frame});
}

Page Session::viewsAsPage() const
{
    const ViewSettings &settings = view.settings();
    Page page{.at = stage.sight()->moment.place,
              .select = stage.request().selection,
              .show = {settings.shown.begin(), settings.shown.end()},
              .overlay = settings.overlay,
              .depthAs = settings.depthAs,
              .depthRange = settings.depthRange};
    std::ranges::stable_partition(page.show, [&](View each) { return each == settings.front; });
    return page;
}

QString Session::momentAsPage() const
{
    const Request &request = stage.request();
    const QDir folder = QFileInfo(pages.lesson().path).absoluteDir();
    Page copy = viewsAsPage();
    copy.say = tr("Say here what this page shows.");
    copy.scene = {writeScene(*editor.scene(), folder, *pages.lesson().scene)};
    for (int n = static_cast<int>(pages.lesson().pages.size()) + 1;
         copy.id.isEmpty() || pages.lesson().indexOfPage(copy.id, -1) >= 0; ++n)
        copy.id = QStringLiteral("page-%1").arg(n);
    if (request.comparing)
        copy.compare = Comparison{
            request.pinned ? std::optional(SceneVariant{writeScene(*request.pinned, folder, *editor.scene())})
                           : std::nullopt};
    // Indented to stand under "pages:".
    return toYaml(Node::map().set("pages", Node::list({pageKeys().write(copy)}))).section(u'\n', 1);
}

Lesson Session::sceneToSave() const
{
    // What is on show, which for a canvas that follows the view includes its size.
    return sceneAsLesson(pages.asWritten(), stage.request().scene);
}

} // namespace zstep
