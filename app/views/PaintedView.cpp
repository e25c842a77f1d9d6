#include "PaintedView.h"

namespace zstep {

PaintedView::PaintedView(Session &session, const char *name, const QString &accessibleName)
    : m_session(session)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMouseTracking(true);
    setMinimumSize(ems(5), ems(2));
    follow(session, this, [this] { update(); });
}

void PaintedView::paintEvent(QPaintEvent *)
{
    if (!sight())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, *sight());
}

void follow(Session &session, QObject *owner, const std::function<void()> &refresh)
{
    QObject::connect(&session.stage, &Stage::changed, owner, refresh);
    QObject::connect(&session.view, &ViewOptions::changed, owner, refresh);
    QObject::connect(&session.editor, &Editor::changed, owner, refresh);
    QObject::connect(&session.quiz, &Quiz::changed, owner, refresh);
    refresh();
}

} // namespace zstep
