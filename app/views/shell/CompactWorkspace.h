// The views on a phone, or in a narrow window: one buffer above, the lesson or another tab below it, and the
// step buttons along the bottom. On its side, the buffer goes beside the tabs.
#pragma once

#include "PaintedView.h"
#include "Panes.h"

#include <QStackedWidget>
#include <QTabBar>

namespace zstep {

class DetailTabs;

class CompactWorkspace : public QWidget
{
public:
    CompactWorkspace(Session &session, const std::function<void()> &openMenus);

protected:
    void resizeEvent(QResizeEvent *) override { shareRoom(); }

private:
    void refresh();
    void shareRoom();

    Session &m_session;
    QTabBar *m_bar;
    std::map<Pane, QWidget *> m_views;
    Pane m_shown = Pane::Render;
    Panel *m_truth = nullptr;
    QStackedWidget *m_buffers;
    QLabel *m_verdict;
    DetailTabs *m_tabs;
    QBoxLayout *m_halves;
    std::vector<Pane> m_panes;
    bool m_pageIsNew = true;
};

} // namespace zstep
