#include "Stage.h"

#include "Limits.h"

namespace zstep {

Stage::Stage()
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Stage::start);
}

void Stage::enter(const Request &request)
{
    ++m_visit;
    // The page before may be slow to let go of the renderer, and this one need not wait for it.
    if (std::exchange(m_running, std::nullopt)) {
        m_task.abandon();
        m_renderer = std::make_shared<Renderer>();
    }
    const auto overview = std::exchange(m_request, request).overview;
    m_request.overview = overview;
    setScene(request.scene);
}

void Stage::setScene(std::shared_ptr<const Scene> scene)
{
    m_scene = std::move(scene);
    applyScene();
}

void Stage::setViewSize(QSize size)
{
    if (std::exchange(m_viewSize, size) != size && m_scene && m_scene->canvas.followView)
        applyScene();
}

void Stage::applyScene()
{
    m_request.scene = m_scene;
    // A question's or a challenge's numbers hold only at the size that the page gives.
    const bool graded = m_request.page && m_request.page->question() != QuestionKind::None;
    if (m_scene->canvas.followView && !m_viewSize.isEmpty() && !graded) {
        Scene fitted = *m_scene;
        fitted.canvas.width = std::min(m_viewSize.width(), limits::canvasSide);
        fitted.canvas.height = std::min(m_viewSize.height(), limits::canvasSide);
        m_request.scene = std::make_shared<const Scene>(std::move(fitted));
    }
    m_request.cursor.reset();
    m_request.peeking = false;
    update();
}

void Stage::move(Move move)
{
    m_request.moves.push_back(std::move(move));
    m_request.focusSelection = m_request.peeking = false;
    update();
}

void Stage::peek()
{
    m_request.focusSelection = false;
    m_request.peeking = true;
    update();
}

void Stage::step(Unit unit, Direction direction)
{
    move({[=](Timeline &timeline, Cursor cursor) { return stepped(timeline, cursor, unit, direction); }});
}

void Stage::seek(Cursor cursor)
{
    move({[=](Timeline &timeline, Cursor) {
        const int frame = std::clamp(cursor.frame, 0, sceneOf(timeline).animation.frames - 1);
        return Cursor{frame, std::clamp<std::int64_t>(cursor.step, 0, timeline.frame(frame)->lastStep())};
    }});
}

void Stage::goTo(const Place &place)
{
    move({[=](Timeline &timeline, Cursor) { return locateNearest(timeline, place); }});
}

void Stage::runTo(Condition condition, Direction direction)
{
    const auto pixel = m_request.selection;
    if (condition == Condition::AtPixel && !pixel) {
        Q_EMIT stuck(tr("Click a pixel first."));
        return;
    }
    move({[=](Timeline &timeline, Cursor cursor) {
              const bool onCanvas =
                  condition != Condition::AtPixel || sceneOf(timeline).canvas.region().contains(*pixel);
              return onCanvas ? zstep::runTo(timeline, cursor, direction, condition, pixel.value_or(Pixel{}))
                              : std::nullopt;
          },
          direction == Direction::Forward ? tr("There is none later in this frame.")
                                          : tr("There is none earlier in this frame.")});
}

void Stage::select(std::optional<Pixel> pixel)
{
    m_request.selection = pixel;
    m_request.focusSelection = pixel.has_value();
    update();
}

void Stage::setConcealed(bool concealed)
{
    m_request.concealed = concealed;
    update();
}

void Stage::setNeeds(const Needs &needs)
{
    if (std::exchange(m_request.needs, needs) != needs)
        update();
}

void Stage::compareWith(std::shared_ptr<const Scene> scene)
{
    m_request.comparing = true;
    m_request.pinned = std::move(scene);
    update();
}

void Stage::stopComparing()
{
    m_request.comparing = false;
    m_request.pinned.reset();
    update();
}

void Stage::setOverview(const std::optional<OverviewAngle> &overview)
{
    if (std::exchange(m_request.overview, overview) != overview)
        update();
}

void Stage::update()
{
    if (!m_request.scene)
        return;
    m_dirty = true;
    m_request.thorough = false;
    // A quick request is left to finish, or a drag would show nothing until the mouse stopped.
    constexpr int patienceMs = 120;
    if (m_running && (m_running->thorough || m_runningFor.elapsed() > patienceMs))
        m_task.cancel();
    if (!m_running)
        m_soon.start();
}

void Stage::start()
{
    if (m_running || !m_dirty)
        return;
    m_dirty = false;
    m_running = m_request;
    m_runningFor.start();
    const auto sight = std::make_shared<Sight>();
    m_task.start([sight, renderer = m_renderer,
                  request = m_request](Job &job) { *sight = renderer->render(request, job.cancel()); },
                 [this, sight](const Ending &ending) {
                     finish(ending.problem || ending.cancelled ? nullptr : sight, ending.problem);
                 });
}

void Stage::finish(const std::shared_ptr<const Sight> &sight, const std::optional<Problem> &problem)
{
    const Request done = *std::exchange(m_running, std::nullopt);
    if (sight || problem)
        m_request.moves.erase(m_request.moves.begin(), m_request.moves.begin() + std::ssize(done.moves));

    if (sight) {
        m_sight = sight;
        m_shownVisit = m_visit;
        // Only a move changes the place, so a cursor that an edit has displaced goes back when it can.
        if (!done.moves.empty())
            m_request.place = m_sight->moment.place;
        if (done.scene == m_request.scene)
            m_request.cursor = m_sight->moment.cursor;
        if (!m_sight->complete && !m_dirty)
            m_dirty = m_request.thorough = true;
    } else if (problem && m_request.page) {
        // A question that cannot be posed should not keep its scene off the screen.
        m_request.page.reset();
        m_dirty = true;
    }
    if (m_dirty)
        m_soon.start();

    if (problem)
        Q_EMIT failed(*problem);
    if (sight)
        Q_EMIT changed();
    if (sight && sight->stuck)
        Q_EMIT stuck(*sight->stuck);
}

} // namespace zstep
