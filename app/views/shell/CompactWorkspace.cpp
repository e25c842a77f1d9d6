#include "CompactWorkspace.h"

#include "BufferView.h"
#include "CardView.h"
#include "DetailTabs.h"
#include "Layout.h"
#include "LessonPanel.h"
#include "SceneView.h"
#include "Transport.h"

#include <QLabel>
#include <QPushButton>

namespace zstep {
namespace {

QString shortTitle(Pane pane, const Still &still)
{
    switch (pane) {
    case Pane::Pinned:
        return "A";
    case Pane::Render:
        return still.comparing()                         ? "B"
               : still.moment().scene().doubleBuffered() ? Ui::tr("Back", "the back buffer")
                                                         : Ui::tr("Picture");
    case Pane::Front:
        return Ui::tr("Front", "the front buffer");
    case Pane::Difference:
        return "A≠B";
    case Pane::PinnedDepth:
        return "z A";
    case Pane::Scene:
        return viewName(View::Scene);
    default:
        return still.comparing() ? "z B" : Ui::tr("Depth");
    }
}

} // namespace

CompactWorkspace::CompactWorkspace(Session &session, const std::function<void()> &openMenus)
    : m_session(session), m_bar(new QTabBar), m_buffers(new QStackedWidget), m_verdict(makeLabel({})),
      m_halves(makeBox(QBoxLayout::TopToBottom, 0.2, this))
{
    auto *lesson = new LessonPanel(session);
    auto *card = new CardView(session);
    card->setMinimumSize(0, 0);
    m_tabs = new DetailTabs(session, {{Ui::tr("Lesson"), lesson}, {Ui::tr("Test card"), card}});
    for (const Pane pane :
         {Pane::Pinned, Pane::Render, Pane::Front, Pane::Difference, Pane::PinnedDepth, Pane::Depth})
        m_buffers->addWidget(m_views[pane] = new BufferView(session, pane));
    m_buffers->addWidget(m_views[Pane::Scene] = new SceneView(session));
    m_truth = new Panel(viewName(View::Truth), new BufferView(session, Pane::Truth));
    m_truth->heading->setWordWrap(true);
    m_truth->heading->setFont(scaledFont(0.8));
    m_truth->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_buffers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setRole(m_truth, "plain");
    m_truth->body->setContentsMargins({});
    auto *pictures = makeBox(QBoxLayout::LeftToRight, 0.3);
    pictures->addWidget(m_buffers, 69);
    pictures->addWidget(m_truth, 31);

    auto *menus = makeButton("☰", "menus", "link", openMenus);
    menus->setAccessibleName(Ui::tr("Menu"));
    m_bar->setObjectName("buffers");
    m_bar->setAccessibleName(Ui::tr("Buffers"));
    m_bar->setDrawBase(false);
    m_bar->setUsesScrollButtons(false);
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_verdict->setObjectName("brief");
    m_verdict->setAlignment(Qt::AlignCenter);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *top = makeBox(QBoxLayout::LeftToRight, 0.15);
    top->addWidget(menus);
    top->addWidget(m_bar, 1);
    for (QPushButton *button : {menus, lesson->backButton(), lesson->nextButton()})
        button->setStyleSheet(QStringLiteral("font-size: %1px").arg(ems(1.35)));
    top->addWidget(lesson->backButton());
    top->addWidget(lesson->nextButton());

    auto *picture = new Panel;
    picture->body->setSpacing(0);
    picture->body->addLayout(top);
    picture->body->addLayout(pictures, 1);
    picture->body->addWidget(m_verdict);
    auto *rest = makeBox(QBoxLayout::TopToBottom, 0.2);
    rest->addWidget(m_tabs, 1);
    rest->addWidget(makeTransport(session));
    m_halves->addWidget(picture);
    m_halves->addLayout(rest);

    connect(m_bar, &QTabBar::currentChanged, this, [this](int tab) {
        m_shown = m_panes[tab];
        refresh();
    });
    connect(&session.pages, &Pages::changed, this, [this] { m_pageIsNew = true; });
    follow(session, this, [this] { refresh(); });
}

void CompactWorkspace::refresh()
{
    if (!m_session.stage.current())
        return;
    const Still still = m_session.still();
    const QSignalBlocker quiet(m_bar);
    m_panes = buffersIn(still);
    const bool truth = std::erase(m_panes, Pane::Truth) > 0;
    while (m_bar->count() > std::ssize(m_panes))
        m_bar->removeTab(0);
    if (std::exchange(m_pageIsNew, false) || !std::ranges::contains(m_panes, m_shown)) {
        // A finished frame is shown as the screen has it.
        const bool presented = std::ranges::contains(m_panes, Pane::Front) &&
                               still.moment().cursor.step == still.moment().frame->lastStep();
        const bool outside =
            std::ranges::contains(m_panes, Pane::Scene) && still.settings.line < Line::Divide;
        m_shown = outside ? Pane::Scene : presented ? Pane::Front : Pane::Render;
    }
    m_buffers->setCurrentWidget(m_views[m_shown]);
    m_truth->setVisible(truth && m_shown <= Pane::Front);
    for (int tab = 0; const Pane pane : m_panes) {
        if (tab == m_bar->count())
            m_bar->addTab({});
        if (m_bar->tabText(tab) != shortTitle(pane, still))
            m_bar->setTabText(tab, shortTitle(pane, still));
        m_bar->setAccessibleTabName(tab, paneTitle(pane, still));
        m_views[pane]->setAccessibleName(paneTitle(pane, still));
        if (pane == m_shown)
            m_bar->setCurrentIndex(tab);
        ++tab;
    }

    const Card card = cardIn(still);
    const bool captioned =
        still.comparing() && (m_shown == Pane::Pinned || still.moment().stop.action == Action::End);
    m_verdict->setText(
        captioned ? fontMetrics().elidedText(paneTitle(m_shown, still), Qt::ElideRight, m_verdict->width())
                  : card.briefly());
    setRole(m_verdict, captioned                     ? ""
                       : card.tone == Tone::Passed   ? "right"
                       : card.tone == Tone::Rejected ? "wrong"
                                                     : "");
    // A challenge is met in the Edit tab, with its question out of sight.
    const bool met = m_session.quiz.status() == Quiz::Status::Right;
    m_tabs->renameFixed(0, (met ? "✓ " : "") + Ui::tr("Lesson"));
}

void CompactWorkspace::shareRoom()
{
    const bool onItsSide = width() > height() * 1.2;
    m_halves->setDirection(onItsSide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setStretch(0, onItsSide ? 50 : 42);
    m_halves->setStretch(1, onItsSide ? 50 : 58);
}

} // namespace zstep
