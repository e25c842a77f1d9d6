#include "Fingers.h"

#include "ReorderList.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QScrollBar>
#include <QScroller>

namespace zstep {
namespace {

/// The viewport of the nearest area around the widget that can scroll this way.
QWidget *viewportAround(QWidget *widget, Qt::Orientation way)
{
    for (; widget && !widget->isWindow(); widget = widget->parentWidget())
        if (const auto *area = qobject_cast<QAbstractScrollArea *>(widget))
            if ((way == Qt::Vertical ? area->verticalScrollBar() : area->horizontalScrollBar())->maximum() >
                0)
                return area->viewport();
    return nullptr;
}

bool followsFingerItself(const QWidget &widget, const QPoint &point)
{
    const auto *list = dynamic_cast<const ReorderList *>(widget.parentWidget());
    return (list && list->grips(point)) || qobject_cast<const QAbstractSlider *>(&widget) ||
           widget.property("drags").toBool();
}

} // namespace

Fingers::Fingers(QObject *owner) : QObject(owner)
{
    qApp->installEventFilter(this);
}

bool Fingers::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched->isWindowType() &&
        (type == QEvent::TouchBegin || type == QEvent::TouchUpdate || type == QEvent::TouchEnd))
        pinch(*static_cast<QTouchEvent *>(event));
    if (!watched->isWidgetType() ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    // An event that is passed on to a parent has been seen already.
    return mouse.deviceType() == QInputDevice::DeviceType::TouchScreen &&
           (m_pinched || (event->spontaneous() && scroll(*static_cast<QWidget *>(watched), mouse)));
}

/// Returns whether the event is used up.
bool Fingers::scroll(QWidget &widget, const QMouseEvent &event)
{
    const QPointF at = event.globalPosition();
    const auto tell = [&](QScroller::Input input, const QPointF &point) {
        QScroller::scroller(m_scrolled)->handleInput(input, point, static_cast<qint64>(event.timestamp()));
    };
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressed = followsFingerItself(widget, event.position().toPoint()) ? nullptr : &widget;
        m_pressedAt = at;
        if (m_scrolled)
            QScroller::scroller(std::exchange(m_scrolled, nullptr).data())->stop();
        return false;
    }

    if (const QPointF moved = at - m_pressedAt;
        m_pressed && !m_scrolled && moved.manhattanLength() > QApplication::startDragDistance()) {
        m_scrolled = viewportAround(m_pressed, std::abs(moved.x()) > std::abs(moved.y()) ? Qt::Horizontal
                                                                                         : Qt::Vertical);
        if (auto *button = qobject_cast<QAbstractButton *>(m_pressed); button && m_scrolled)
            button->setDown(false);
        if (m_scrolled) {
            QScrollerProperties feel;
            for (const auto policy : {QScrollerProperties::VerticalOvershootPolicy,
                                      QScrollerProperties::HorizontalOvershootPolicy})
                feel.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
            feel.setScrollMetric(QScrollerProperties::DragStartDistance, 0.001);
            QScroller::scroller(m_scrolled)->setScrollerProperties(feel);
            tell(QScroller::InputPress, m_pressedAt);
        }
    }
    if (m_scrolled)
        tell(event.type() == QEvent::MouseMove ? QScroller::InputMove : QScroller::InputRelease, at);
    return !m_scrolled.isNull();
}

/// Two fingers become the gestures that a trackpad sends.
void Fingers::pinch(const QTouchEvent &event)
{
    const auto &points = event.points();
    m_pinched = points.size() > 1 || (m_pinched && event.type() != QEvent::TouchBegin);
    const auto before = std::exchange(m_betweenFingers, std::nullopt);
    if (points.size() != 2)
        return;
    const QLineF now = m_betweenFingers.emplace(points[0].globalPosition(), points[1].globalPosition());
    QWidget *widget = QApplication::widgetAt(points[0].globalPressPosition().toPoint());
    if (!before || !widget || before->length() == 0)
        return;
    const QPointF local = widget->mapFromGlobal(now.center());
    QNativeGestureEvent gesture(Qt::ZoomNativeGesture, event.pointingDevice(), 2, local, local, now.center(),
                                now.length() / before->length() - 1, now.center() - before->center());
    QApplication::sendEvent(widget, &gesture);
}

} // namespace zstep
