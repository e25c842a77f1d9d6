#include "SceneView.h"

#include "Limits.h"

#include "Panes.h"
#include "Style.h"
#include <QMouseEvent>

namespace zstep {

SceneView::SceneView(Session &session) : PaintedView(session, "scene", viewName(View::Scene))
{
    setCursor(Qt::OpenHandCursor);
    setToolTip(Ui::tr("Drag to orbit."));
    setFocusPolicy(Qt::TabFocus);
    // Another scene view may have been hidden since this one was shown.
    follow(session, this, [this, &session] {
        if (!session.stage.request().overview)
            request();
    });
}

void SceneView::request()
{
    m_angle.width = std::clamp(static_cast<int>(width() * devicePixelRatio()), 1, limits::canvasSide);
    m_angle.height = std::clamp(static_cast<int>(height() * devicePixelRatio()), 1, limits::canvasSide);
    if (isVisible())
        session().stage.setOverview(m_angle);
}

void SceneView::paint(QPainter &painter, const Sight &sight)
{
    if (sight.overview)
        m_shown = sight.overview;
    if (m_shown)
        paintScene(painter, rect(), *m_shown, session().still());
}

void SceneView::orbit(const QPointF &degrees)
{
    m_angle.turn(degrees.x(), degrees.y());
    request();
}

void SceneView::zoom(double notches)
{
    m_angle.zoom = std::clamp(m_angle.zoom * std::pow(1.15, notches), 0.3, 12.0);
    request();
}

void SceneView::keyPressEvent(QKeyEvent *event)
{
    if (const QPoint way = arrowOf(*event); way.isNull())
        event->ignore();
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(-way.y());
    else
        orbit(way * 6);
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    m_lastAt = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        orbit((event->position() - std::exchange(m_lastAt, event->position())) / 2);
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    zoom(event->angleDelta().y() / 120.0);
}

} // namespace zstep
