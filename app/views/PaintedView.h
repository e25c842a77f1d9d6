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
    void paintEvent(QPaintEvent *event) final;

    Session &session() const { return m_session; }
    /// Null until the first one is ready.
    const Sight *sight() const { return m_session.stage.sight(); }
    const Theme &theme() const { return Theme::of(m_session.view.settings().dark); }

private:
    Session &m_session;
};

/// Calls `refresh` now, and whenever the sight, the view's settings, the editor or the quiz changes.
void follow(Session &session, QObject *owner, const std::function<void()> &refresh);

} // namespace zstep
