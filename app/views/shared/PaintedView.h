// A widget that is a drawing of the session's current sight.
#pragma once

#include "Session.h"
#include "Style.h"

namespace zstep {

class PaintedView : public QWidget
{
public:
    PaintedView(Session &session, const char *name, const QString &accessibleName);

protected:
    virtual void paint(QPainter &painter, const Sight &sight) = 0;
    virtual bool isOutdatedBy(const Sight &) const { return true; }
    /// Two fingers have spread by `factor` about `centre`, and moved together by `shift`.
    virtual void pinch(const QPointF & /*centre*/, double /*factor*/, const QPointF & /*shift*/) {}
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) final;

    Session &session() const { return m_session; }
    /// Null until the first one is ready.
    const Sight *sight() const { return m_session.stage.sight(); }
    const Theme &theme() const { return Theme::of(m_session.look()); }

private:
    Session &m_session;
};

/// The way that an arrow key points, or nowhere.
QPoint arrowOf(const QKeyEvent &event);

/// Calls `refresh` now, and whenever the sight, the view's settings, the editor, the presenter or the quiz
/// changes.
void follow(Session &session, QObject *owner, const std::function<void()> &refresh);

} // namespace zstep
