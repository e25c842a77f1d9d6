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
            .handles = editsCorners() && !presenter.showsSlide(),
            .playing = playback.playing(),
            .edited = editor.edited(),
            .calling = presenter.calling()};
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
        practise();
    else if (library.nextLesson())
        library.open(library.nextLesson()->path);
    else
        library.setChoosing(true);
}

void Session::step(Unit unit, Direction direction)
{
    playback.pause();
    const Moment *moment = stage.current() ? &stage.sight()->moment : nullptr;
    const bool asksFirst = presenter.calling() && unit == Unit::Pixel && direction == Direction::Forward &&
                           moment && !stage.request().peeking && !quiz.conceals() &&
                           moment->cursor.step < moment->frame->lastStep() &&
                           moment->frame->stopAt(moment->cursor.step + 1).pixel;
    if (asksFirst)
        stage.peek();
    else if (stage.request().peeking && unit == Unit::Pixel && direction == Direction::Back)
        stage.move({[](Timeline &, Cursor cursor) { return cursor; }});
    else
        stage.step(unit, direction);
}

void Session::showWorking(Line line)
{
    const PixelEvent *event =
        stage.current() && !quiz.conceals() ? stage.sight()->focusedFragment() : nullptr;
    if (!event)
        return;
    // A model's triangle is too small to show its three areas.
    const Frame &frame = *stage.sight()->moment.frame;
    const Region canvas = frame.screen().region();
    const Region box = boxOf(assemble(frame.draws()[event->primitive.draw], event->primitive.index));
    if (const int size = std::max({box.width(), box.height(), 4}); size * 5 < canvas.height())
        view.setViewport({.crop = Region{box.left - size / 3, box.top - size / 3, box.right + size / 3,
                                         box.bottom + size / 3}});
    view.change([line](ViewSettings &settings) {
        settings.line = line;
        settings.lastLine.reset();
        settings.corner.reset();
    });
    view.bringToFront(View::Working);
}

void Session::moveCamera(const std::function<Camera(const Camera &)> &move, int gesture)
{
    editor.edit(tr("Move the camera"), [&](Scene &scene) { scene.camera = move(*scene.camera); }, gesture);
}

void Session::orbit(const QPointF &drag, int gesture)
{
    constexpr double degreesPerPoint = 0.4;
    moveCamera(
        [&](const Camera &camera) {
            return orbited(camera, -drag.x() * degreesPerPoint, drag.y() * degreesPerPoint);
        },
        gesture);
}

void Session::zoom(double factor)
{
    const Canvas &canvas = stage.request().scene->canvas;
    Viewport viewport = view.viewport();
    if (const auto crop = std::exchange(viewport.crop, std::nullopt))
        viewport = {std::min(1.0 * canvas.width / crop->width(), 1.0 * canvas.height / crop->height()),
                    {(crop->left + crop->right) / 2.0 / canvas.width,
                     (crop->top + crop->bottom) / 2.0 / canvas.height}};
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
              .line = settings.lastLine,
              .corner = settings.corner,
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
