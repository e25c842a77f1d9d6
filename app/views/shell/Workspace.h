// The arrangement of the views: lesson on the left, buffers above, card and tabs below, transport along the
// bottom.
#pragma once

#include "PaintedView.h"

class QSplitter;

namespace zstep {

class Workspace : public QWidget
{
public:
    explicit Workspace(Session &session);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void shareRoom();

    Session &m_session;
    Panel *m_pinned;
    Panel *m_render;
    Panel *m_front;
    Panel *m_difference;
    Panel *m_depth;
    QToolButton *m_overlay;
    QToolButton *m_range;
    QWidget *m_tabs;
    QSplitter *m_lower;
    QSplitter *m_views = nullptr;
    std::pair<int, int> m_shares;
    bool m_splitByHand = false;
};

} // namespace zstep
