#include "DetailTabs.h"

#include "EditView.h"
#include "FindingsView.h"
#include "HistoryView.h"
#include "Listings.h"
#include "PrecisionPainter.h"
#include "SceneView.h"
#include "SideView.h"
#include "ViewMenus.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace zstep {
namespace {

class PrecisionView : public PaintedView
{
public:
    explicit PrecisionView(Session &session) : PaintedView(session, "precision", viewName(View::Precision)) {}

protected:
    void paint(QPainter &painter, const Sight &sight) override
    {
        paintPrecision(painter, rect(), sight, theme());
    }
};

QWidget *makeView(View view, Session &session)
{
    switch (view) {
    case View::Side:
        return new SideView(session);
    case View::History:
        return makeHistoryView(session);
    case View::Findings:
        return new FindingsView(session);
    case View::Edit:
        return makeEditView(session);
    case View::Scene:
        return new SceneView(session);
    case View::Commands:
        return makeCommandsView(session);
    case View::Code:
        return makeCodeView(session);
    default:
        return new PrecisionView(session);
    }
}

} // namespace

DetailTabs::DetailTabs(Session &session) : m_session(session), m_bar(new QTabBar), m_stack(new QStackedWidget)
{
    m_bar->setObjectName("tabs");
    m_bar->setAccessibleName(Ui::tr("Views"));
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setElideMode(Qt::ElideNone);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *more = makeMenuButton("more-views", [this](QMenu &menu) {
        for (int index = 0; index < m_bar->count(); ++index)
            if (!m_bar->isTabVisible(index))
                menu.addAction(m_bar->tabText(index) + " ›", this, [this, view = m_tabs[index]] {
                    m_session.view.change([&](ViewSettings &settings) { settings.front = view; });
                });
        menu.addSeparator();
        fillViewsMenu(menu, m_session);
    });
    more->setText("▾");
    more->setAccessibleName(Ui::tr("More views"));
    more->setToolTip(Ui::tr("More views"));
    auto *top = makeBox(QBoxLayout::LeftToRight, 0);
    top->addWidget(m_bar, 1);
    top->addWidget(more);
    body->addLayout(top);
    body->addWidget(m_stack, 1);
    setMinimumWidth(ems(20));

    connect(m_bar, &QTabBar::currentChanged, this, [this](int index) {
        m_session.view.change([&](ViewSettings &settings) { settings.front = m_tabs[index]; });
    });
    connect(&session.view, &ViewOptions::changed, this, &DetailTabs::refresh);
    refresh();
}

void DetailTabs::refresh()
{
    const ViewSettings &settings = m_session.view.settings();
    const QSignalBlocker quiet(m_bar);
    std::vector<View> tabs(settings.shown.begin(), settings.shown.end());
    std::erase(tabs, View::Truth);
    if (std::exchange(m_tabs, tabs) != tabs) {
        while (m_bar->count() > 0)
            m_bar->removeTab(0);
        for (const View view : tabs)
            m_bar->addTab(viewName(view));
    }
    if (!settings.front)
        return;
    const auto front = static_cast<int>(std::ranges::find(tabs, *settings.front) - tabs.begin());
    // Tabs with no room stay within reach in the menu.
    int room = width() - ems(3.5);
    const auto take = [&](int index) {
        return (room -= static_cast<int>(widthOf(m_bar->tabText(index), scaledFont(0.9))) + 14) >= 0;
    };
    take(front);
    for (int index = 0; index < m_bar->count(); ++index)
        m_bar->setTabVisible(index, index == front || take(index));
    m_bar->setCurrentIndex(front);
    if (!m_views.contains(*settings.front))
        m_stack->addWidget(m_views[*settings.front] = makeView(*settings.front, m_session));
    m_stack->setCurrentWidget(m_views[*settings.front]);
}

} // namespace zstep
