#include "DetailTabs.h"

#include "EditView.h"
#include "FindingsView.h"
#include "HistoryView.h"
#include "Listings.h"
#include "PrecisionPainter.h"
#include "SceneView.h"
#include "SideView.h"
#include "ViewMenus.h"
#include "WorkingView.h"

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
    case View::Working:
        return new WorkingView(session);
    default:
        return new PrecisionView(session);
    }
}

} // namespace

DetailTabs::DetailTabs(Session &session, const std::vector<std::pair<QString, QWidget *>> &fixed)
    : m_session(session), m_bar(new QTabBar), m_stack(new QStackedWidget),
      m_fixedCount(static_cast<int>(fixed.size()))
{
    for (const auto &[name, widget] : fixed) {
        m_bar->addTab(name);
        m_stack->addWidget(widget);
    }
    if (!fixed.empty()) {
        m_fixedInFront = 0;
        connect(&session.pages, &Pages::changed, this, [this] { choose(0); });
        connect(&session.view, &ViewOptions::broughtToFront, this, [this] {
            m_fixedInFront = -1;
            refresh();
        });
    }
    m_bar->setObjectName("tabs");
    m_bar->setAccessibleName(Ui::tr("Views"));
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *more = makeMenuButton("more-views", [this](QMenu &menu) {
        for (int index = 0; index < m_bar->count(); ++index)
            if (!m_bar->isTabVisible(index))
                menu.addAction(m_bar->tabText(index) + " ›", this, [this, index] { choose(index); });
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

    connect(m_bar, &QTabBar::currentChanged, this, &DetailTabs::choose);
    connect(&session.view, &ViewOptions::changed, this, &DetailTabs::refresh);
    refresh();
}

void DetailTabs::renameFixed(int index, const QString &name)
{
    if (m_bar->tabText(index) != name)
        m_bar->setTabText(index, name);
}

void DetailTabs::choose(int tab)
{
    m_fixedInFront = tab < m_fixedCount ? tab : -1;
    if (tab >= m_fixedCount)
        m_session.view.change([&](ViewSettings &settings) { settings.front = m_tabs[tab - m_fixedCount]; });
    refresh();
}

void DetailTabs::refresh()
{
    const ViewSettings &settings = m_session.view.settings();
    const QSignalBlocker quiet(m_bar);
    std::vector<View> tabs(settings.shown.begin(), settings.shown.end());
    std::erase(tabs, View::Truth);
    if (std::exchange(m_tabs, tabs) != tabs) {
        while (m_bar->count() > m_fixedCount)
            m_bar->removeTab(m_fixedCount);
        for (const View view : tabs)
            m_bar->addTab(viewName(view));
    }
    if (!settings.front && m_fixedCount == 0)
        return;
    const int front =
        m_fixedInFront >= 0 || !settings.front
            ? std::max(m_fixedInFront, 0)
            : m_fixedCount + static_cast<int>(std::ranges::find(tabs, *settings.front) - tabs.begin());
    // Tabs with no room stay within reach in the menu.
    int room = width() - (isCompact() ? fingerSize + ems(1) : ems(3.5));
    const auto take = [&](int index) {
        const int own = static_cast<int>(widthOf(m_bar->tabText(index), scaledFont(0.9))) + 14;
        return (room -= std::max(own, isCompact() ? fingerSize : 0)) >= 0;
    };
    take(front);
    for (int index = 0; index < m_bar->count(); ++index)
        m_bar->setTabVisible(index, index == front || take(index));
    m_bar->setCurrentIndex(front);
    // Qt 6.4 forgets to lay the tabs out again after that.
    m_bar->setElideMode(Qt::ElideNone);
    if (front < m_fixedCount)
        return m_stack->setCurrentIndex(front);
    if (!m_views.contains(*settings.front))
        m_stack->addWidget(m_views[*settings.front] = makeView(*settings.front, m_session));
    m_stack->setCurrentWidget(m_views[*settings.front]);
}

} // namespace zstep
