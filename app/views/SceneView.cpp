#include "SceneView.h"

#include "Grid.h"
#include "Limits.h"

#include <QMouseEvent>

namespace zstep {

SceneView::SceneView(Session &session) : PaintedView(session, "scene", viewName(View::Scene))
{
    setCursor(Qt::OpenHandCursor);
}

void SceneView::request()
{
    m_angle.width = std::clamp(static_cast<int>(width() * devicePixelRatio()), 1, limits::canvasSide);
    m_angle.height = std::clamp(static_cast<int>(height() * devicePixelRatio()), 1, limits::canvasSide);
    // Mid-dark in both themes, since lessons choose their colours for a dark background.
    if (isVisible())
        session().stage.setOverview(
            std::pair(m_angle, OverviewColors{Color(0.16F, 0.18F, 0.22F, 1), Color(0.62F, 0.66F, 0.74F, 1),
                                              fromQColor(theme().cursor)}));
}

void SceneView::paint(QPainter &painter, const Sight &sight)
{
    if (sight.overview)
        m_shown = sight.overview;
    if (!m_shown)
        return;
    const Region size = m_shown->buffers().region();
    Grid({.width = size.width(), .height = size.height()}, rect(), {}).paintCells(painter, [&](Pixel pixel) {
        return m_shown->at(pixel);
    });
    const QRectF box = QRectF(rect()).adjusted(6, 3, -6, -3);
    const QColor ink = Theme::of(true).muted;
    drawLabel(painter, box, Qt::AlignBottom, Ui::tr("Grey: what the camera sees. Drag to orbit."), ink,
              scaledFont(0.82));
    if (const auto pixel = sight.focus())
        drawLabel(painter, box, Qt::AlignTop, "━ " + Ui::tr("the ray through %1").arg(pixelName(*pixel)),
                  theme().cursor, scaledFont(0.82));
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    m_lastAt = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() == Qt::NoButton)
        return;
    const QPointF moved = (event->position() - std::exchange(m_lastAt, event->position())) / 2;
    m_angle.yaw -= moved.x();
    m_angle.pitch = std::clamp(m_angle.pitch + moved.y(), -120.0, 120.0);
    request();
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    m_angle.zoom = std::clamp(m_angle.zoom * std::pow(1.15, event->angleDelta().y() / 120.0), 0.3, 12.0);
    request();
}

} // namespace zstep
