// The tabs beside the card. Only those that the page or the user has asked for are there.
#pragma once

#include "PaintedView.h"

class QStackedWidget;
class QTabBar;

namespace zstep {

class DetailTabs : public Panel
{
public:
    /// `fixed` are tabs to go before those, each with its name. A new page brings the first to the front.
    explicit DetailTabs(Session &session, const std::vector<std::pair<QString, QWidget *>> &fixed = {});

    void renameFixed(int index, const QString &name);

protected:
    void resizeEvent(QResizeEvent *) override { refresh(); }

private:
    void choose(int tab);
    void refresh();

    Session &m_session;
    QTabBar *m_bar;
    QStackedWidget *m_stack;
    std::map<View, QWidget *> m_views; ///< Each is made when it is first shown.
    std::vector<View> m_tabs;
    int m_fixedCount;
    int m_fixedInFront = -1;
};

} // namespace zstep
