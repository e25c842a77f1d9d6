#include "PaintedView.h"
#include <QKeyEvent>

namespace zstep {
namespace {

void followAllButStage(Session &session, QObject *owner, const std::function<void()> &refresh)
{
    QObject::connect(&session.view, &ViewOptions::changed, owner, refresh);
    QObject::connect(&session.editor, &Editor::changed, owner, refresh);
    QObject::connect(&session.presenter, &Presenter::changed, owner, refresh);
    QObject::connect(&session.quiz, &Quiz::changed, owner, refresh);
}

} // namespace

PaintedView::PaintedView(Session &session, const char *name, const QString &accessibleName)
    : m_session(session)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMouseTracking(true);
    setProperty("drags", true);
    setMinimumSize(ems(5), ems(2));
    connect(&session.stage, &Stage::changed, this, [this] {
        if (isOutdatedBy(*sight()))
            update();
    });
    followAllButStage(session, this, [this] { update(); });
}

bool PaintedView::event(QEvent *event)
{
    if (const auto *gesture =
            event->type() == QEvent::NativeGesture ? static_cast<QNativeGestureEvent *>(event) : nullptr;
        gesture && gesture->gestureType() == Qt::ZoomNativeGesture && m_session.stage.current()) {
        pinch(gesture->position(), 1 + gesture->value(), gesture->delta());
        return true;
    }
    return QWidget::event(event);
}

void PaintedView::paintEvent(QPaintEvent *)
{
    if (!sight())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, *sight());
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
    }
}

void follow(Session &session, QObject *owner, const std::function<void()> &refresh)
{
    QObject::connect(&session.stage, &Stage::changed, owner, refresh);
    followAllButStage(session, owner, refresh);
    refresh();
}

QPoint arrowOf(const QKeyEvent &event)
{
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace zstep
