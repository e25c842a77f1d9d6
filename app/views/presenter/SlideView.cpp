#include "SlideView.h"

#include "PaintedView.h"

#include "Host.h"
#include "Limits.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace zstep {

QString presenterKeys()
{
    if (host::isTouchFirst())
        return Ui::tr("Tap on the right: next · on the left: back · up here: stop");
    return Ui::tr("Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: "
                  "spotlight · Esc: stop");
}

SlideView::SlideView(Session &session) : m_session(session)
{
    setObjectName("slide");
    setAccessibleName(Ui::tr("Slide"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_keysShown.setSingleShot(true);
    m_keysShown.setInterval(5000);
    connect(&m_keysShown, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&session.pages, &Pages::changed, this, [this] {
        m_slide.reset();
        m_angle = {};
    });
    connect(&session.presenter, &Presenter::changed, this, qOverload<>(&QWidget::update));
    connect(&session.playback, &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&session.view, &ViewOptions::pointed, this, &SlideView::refresh);
    follow(session, this, [this] { refresh(); });
}

void SlideView::refresh()
{
    if (!isVisible() || !m_session.stage.current())
        return;
    const Still still = m_session.still();
    if (!m_slide || !m_slide->suits(still, rect())) {
        m_slide.emplace(still, rect(), Theme::of(m_session.look()));
        const QSize scene = m_slide->sizeOf(Pane::Scene).boundedTo({limits::canvasSide, limits::canvasSide});
        m_angle.width = scene.width();
        m_angle.height = scene.height();
        m_session.stage.setOverview(scene.isEmpty() ? std::nullopt : std::optional(m_angle));
    }
    setAccessibleDescription(m_slide->words() + u'\n' + cardIn(still).inWords());
    update();
}

void SlideView::showEvent(QShowEvent *)
{
    m_slide.reset();
    window()->isFullScreen() && m_session.presenter.takeKeysTip() ? m_keysShown.start() : m_keysShown.stop();
    refresh();
}

void SlideView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme &theme = Theme::of(m_session.look());
    if (m_session.presenter.blank() || !m_slide || !m_session.stage.current())
        return painter.fillRect(rect(), m_session.presenter.blank() ? Qt::black : theme.panel);
    m_slide->paint(painter, m_session.still());

    if (m_session.presenter.spotlight()) {
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(m_pointer.value_or(rect().center()), height() / 7.0, height() / 7.0);
        painter.fillPath(shade, QColor(0, 0, 0, 150));
    }
    if (m_keysShown.isActive()) {
        const TextSize type(height() / 44.0);
        const QRectF strip(0, 0, width(), em() * 1.8);
        painter.fillRect(strip, theme.text);
        drawFitted(painter, strip, Qt::AlignCenter, presenterKeys(), theme.panel, 1);
    }
}

std::optional<Pixel> SlideView::pixelAt(const QPointF &point) const
{
    return m_slide && m_session.stage.current() ? m_slide->pixelAt(point, m_session.still()) : std::nullopt;
}

void SlideView::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (m_pressedOn &&
        (m_gesture != 0 || (*m_pointer - m_lastAt).manhattanLength() >= QApplication::startDragDistance()))
        drag(*m_pointer - std::exchange(m_lastAt, *m_pointer));
    m_session.view.setHover(pixelAt(*m_pointer));
    if (m_pointer->y() < height() * 0.02)
        m_keysShown.start();
    if (m_session.presenter.spotlight() || m_keysShown.isActive())
        update();
}

void SlideView::mousePressEvent(QMouseEvent *event)
{
    // With no keys to hand, the slide's edges page and its top stops.
    if (const QPointF at = event->position();
        event->deviceType() == QInputDevice::DeviceType::TouchScreen && !pixelAt(at)) {
        Presenter &presenter = m_session.presenter;
        return at.y() < fingerSize      ? presenter.setActive(false)
               : at.x() < width() / 3.0 ? presenter.back()
                                        : presenter.forward();
    }
    m_pressedOn = m_slide && !m_session.presenter.blank() ? m_slide->paneAt(event->position()) : std::nullopt;
    m_lastAt = event->position();
    m_gesture = 0;
}

void SlideView::drag(const QPointF &moved)
{
    if (m_gesture == 0)
        m_gesture = m_session.editor.newGesture();
    if (m_pressedOn == Pane::Scene) {
        m_angle.turn(moved.x() / 2, moved.y() / 2);
        m_session.stage.setOverview(m_angle);
    } else if (m_pressedOn == Pane::Render && m_session.mayMoveCamera()) {
        m_session.orbit(moved, m_gesture);
    }
}

void SlideView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto pane = std::exchange(m_pressedOn, std::nullopt);
    if (!pane || m_gesture != 0)
        return;
    if (const auto pixel = pixelAt(event->position()))
        m_session.activatePixel(*pixel);
    else if (pane == Pane::Card)
        m_session.showWorking(Line::Depth);
}

} // namespace zstep
