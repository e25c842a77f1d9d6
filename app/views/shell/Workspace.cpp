#include "Workspace.h"

#include "BufferView.h"
#include "CardView.h"
#include "DetailTabs.h"
#include "Layout.h"
#include "LessonPanel.h"
#include "SceneView.h"
#include "TermLinks.h"
#include "Transport.h"
#include "ViewMenus.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace zstep {
namespace {

/// The sizes are shares.
QSplitter *makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget *, int>> parts)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(ems(0.6));
    QList<int> sizes;
    for (const auto &[widget, share] : parts) {
        splitter->addWidget(widget);
        sizes << share * 1000;
    }
    splitter->setSizes(sizes);
    return splitter;
}

Panel *makeBufferPanel(Session &session, Pane pane)
{
    QWidget *view =
        pane == Pane::Scene ? static_cast<QWidget *>(new SceneView(session)) : new BufferView(session, pane);
    auto *panel = new Panel(" ", view);
    panel->hide();
    linkToTerm(*panel->heading, session, paneTerm(pane));
    panel->heading->setObjectName(view->objectName() + "-title");
    panel->heading->setWordWrap(true);
    follow(session, panel, [=, &session] {
        if (!session.stage.current())
            return;
        panel->heading->setText(paneTitle(pane, session.still()));
        view->setAccessibleName(panel->heading->text());
    });
    return panel;
}

} // namespace

Workspace::Workspace(Session &session)
    : m_session(session), m_buffers(new QWidget),
      m_overlay(makeMenuButton("overlay", [&session](QMenu &menu) { fillOverlayMenu(menu, session); })),
      m_range(makeMenuButton("range", [&session](QMenu &menu) { fillDepthMenu(menu, session); })),
      m_tabs(new DetailTabs(session)),
      m_lower(makeSplitter(Qt::Horizontal, {{new Panel({}, new CardView(session)), 48}, {m_tabs, 52}}))
{
    for (const Pane pane : {Pane::Pinned, Pane::Render, Pane::Front, Pane::Truth, Pane::Difference,
                            Pane::PinnedDepth, Pane::Depth, Pane::Scene})
        (m_panels[pane] = makeBufferPanel(session, pane))->setParent(m_buffers);
    m_panels[Pane::Render]->header->addWidget(m_overlay);
    m_panels[Pane::Depth]->header->addWidget(m_range);
    auto *unpin = makeButton("✕", "unpin", "link", [&session] { session.stage.stopComparing(); });
    unpin->setAccessibleName(Ui::tr("Stop comparing"));
    unpin->setToolTip(Ui::tr("Stop comparing"));
    unpin->setFixedSize(ems(1.3), m_overlay->sizeHint().height());
    m_panels[Pane::Pinned]->header->addWidget(unpin);
    // A title with a button beside it is higher, and pictures must line up.
    for (const auto &[pane, panel] : m_panels)
        panel->header->addStrut(m_overlay->sizeHint().height());
    m_buffers->setMinimumSize(ems(24), ems(9));
    m_buffers->installEventFilter(this);

    m_views = makeSplitter(Qt::Vertical, {{m_buffers, 61}, {m_lower, 39}});
    for (const QSplitter *splitter : {m_views, m_lower})
        connect(splitter, &QSplitter::splitterMoved, this, [this] { m_splitByHand = true; });
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.6, this);
    column->addWidget(makeSplitter(Qt::Horizontal, {{new LessonPanel(session), 24}, {m_views, 76}}), 1);
    column->addWidget(makeTransport(session));
    follow(session, this, [this] { refresh(); });
}

bool Workspace::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

void Workspace::refresh()
{
    m_tabs->setVisible(m_session.view.settings().front.has_value());
    if (!m_session.stage.current())
        return;
    const Still still = m_session.still();
    shareRoom(still);
    placePanels(still);
}

void Workspace::placePanels(const Still &still)
{
    const std::vector<Placed> placed = placeBuffers(still, m_buffers->rect(), ems(0.6));
    for (const auto &[pane, panel] : m_panels) {
        const auto found = std::ranges::find(placed, pane, &Placed::pane);
        if (found != placed.end())
            panel->setGeometry(found->panel.toRect());
        panel->setVisible(found != placed.end());
    }

    const ViewSettings &settings = still.settings;
    const QString overlay = Ui::tr("Overlay: %1").arg(overlayName(settings.overlay));
    const QString range =
        settings.depthRange ? Ui::tr("Range: %1 to %2")
                                  .arg(decimal((*settings.depthRange)[0]), decimal((*settings.depthRange)[1]))
                            : Ui::tr("Range: automatic");
    for (const auto &[button, text] : {std::pair(m_overlay, overlay), std::pair(m_range, range)}) {
        const bool roomy = button->parentWidget()->width() > ems(26) && !still.comparing();
        button->setText(roomy ? text + " ▾" : "▾");
        button->setToolTip(roomy ? QString() : text);
        button->setAccessibleName(text);
    }
}

/// The card and the tabs get what they need, and what the buffers cannot use.
void Workspace::shareRoom(const Still &still)
{
    const bool narrow = width() < ems(88);
    const int height = m_views->height() - m_views->handleWidth();
    const auto tab = busyTabIn(still);
    const bool wholeCard = needsWholeCard(still);
    const bool twoHistories = still.sight->pinned && tab == Pane::History;
    const bool tall = (tab == Pane::Working && !still.settings.lastLine) || tab == Pane::Scene;

    int lower = static_cast<int>(briefCardHeight()) + ems(!m_tabs->isVisibleTo(this) ? 1.3
                                                          : narrow                   ? 3.6
                                                                                     : 2.4);
    if (tab || wholeCard) {
        const int percent = twoHistories && narrow ? 56 : narrow || tall ? 49 : 39;
        const double unused = height - heightForBuffers(still, m_views->width(), ems(0.6));
        const bool tabs = m_tabs->isVisibleTo(this);
        lower = std::max(tabs ? height * percent / 100 : ems(12.5),
                         std::min(static_cast<int>(unused), tabs ? height / 2 : ems(15)));
    }
    const int tabs = tab == Pane::Working                               ? 70
                     : (tab && !wholeCard) || (twoHistories && !narrow) ? 68
                     : narrow                                           ? 57
                                                                        : 52;
    // A narrow window has room for the card or for its working.
    m_lower->widget(0)->setVisible(!narrow || tab != Pane::Working);
    if (const std::array shares{height, lower, tabs};
        m_splitByHand || std::exchange(m_shares, shares) == shares)
        return;
    m_views->setSizes({height - lower, lower});
    m_lower->setSizes({(100 - tabs) * 1000, tabs * 1000});
}

} // namespace zstep
