// The scene on show, with its cursor and selection.
//
// Asking for a change returns at once. One request at a time runs off the interface thread, later ones are
// merged while they wait, and changed() says when there is a new sight to show.
#pragma once

#include "Breakpoint.h"
#include "Sight.h"
#include "Task.h"

#include <QElapsedTimer>
#include <QSize>
#include <QTimer>

namespace zstep {

class Stage : public QObject
{
    Q_OBJECT

public:
    Stage();

    /// Null until the first request is done.
    const Sight *sight() const { return m_sight.get(); }
    const std::shared_ptr<const Sight> &sharedSight() const { return m_sight; }
    const Request &request() const { return m_request; }
    /// Whether a new sight is on its way.
    bool busy() const { return m_running || m_dirty; }
    /// Whether the sight is that of the page last entered.
    bool current() const { return m_sight && m_shownVisit == m_visit; }

    /// Starts afresh, with what a page asks for.
    void enter(const Request &request);
    /// The selection stays, and the cursor keeps its place by meaning.
    void setScene(std::shared_ptr<const Scene> scene);
    /// The size for a canvas that follows its view.
    void setViewSize(QSize size);

    void move(Move move);
    void step(Unit unit, Direction direction);
    void seek(Cursor cursor);
    void goTo(const Place &place);
    void runTo(Condition condition, Direction direction);
    void select(std::optional<Pixel> pixel);
    /// Shows the next step's numbers without its result, until the cursor moves.
    void peek();

    void setConcealed(bool concealed);
    void setNeeds(const Needs &needs);
    /// A null scene compares with the true picture.
    void compareWith(std::shared_ptr<const Scene> scene);
    void stopComparing();
    void setOverview(const std::optional<OverviewAngle> &overview);

Q_SIGNALS:
    void changed();
    /// A move could not be made. The text may be empty.
    void stuck(const QString &why);
    void failed(const zstep::Problem &problem);

private:
    void update();
    void start();
    void finish(const std::shared_ptr<const Sight> &sight, const std::optional<Problem> &problem);
    void applyScene();

    Request m_request;
    std::shared_ptr<const Scene> m_scene; ///< Before the canvas is fitted to the view.
    QSize m_viewSize;
    std::shared_ptr<const Sight> m_sight;
    int m_visit = 0;
    int m_shownVisit = 0;
    bool m_dirty = false;

    std::shared_ptr<Renderer> m_renderer = std::make_shared<Renderer>();
    std::optional<Request> m_running;

    QElapsedTimer m_runningFor;
    QTimer m_soon;
    Task m_task;
};

} // namespace zstep
