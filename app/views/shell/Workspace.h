// The arrangement of the views: lesson on the left, buffers above, card and tabs below, transport along the
// bottom.
#pragma once

#include "PaintedView.h"
#include "Panes.h"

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
    void placePanels(const Still &still);
    void shareRoom(const Still &still);

    Session &m_session;
    QWidget *m_buffers;
    std::map<Pane, Panel *> m_panels;
    QToolButton *m_overlay;
    QToolButton *m_range;
    QWidget *m_tabs;
    QSplitter *m_lower;
    QSplitter *m_views = nullptr;
    std::array<int, 3> m_shares{};
    bool m_splitByHand = false;
};

} // namespace zstep
