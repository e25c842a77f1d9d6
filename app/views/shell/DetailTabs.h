// The tabs beside the card. Only those that the page or the user has asked for are there.
#pragma once

#include "PaintedView.h"

class QStackedWidget;
class QTabBar;

namespace zstep {

class DetailTabs : public Panel
{
public:
    explicit DetailTabs(Session &session);

protected:
    void resizeEvent(QResizeEvent *) override { refresh(); }

private:
    void refresh();

    Session &m_session;
    QTabBar *m_bar;
    QStackedWidget *m_stack;
    std::map<View, QWidget *> m_views; ///< Each is made when it is first shown.
    std::vector<View> m_tabs;
};

} // namespace zstep
