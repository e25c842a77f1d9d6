#include "Workspace.h"

#include "BufferView.h"
#include "CardView.h"
#include "DepthPainter.h"
#include "DetailTabs.h"
#include "LessonPanel.h"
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
    auto *view = new BufferView(session, pane);
    auto *panel = new Panel(" ", view);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panel->setMinimumSize(ems(6), ems(9));
    panel->heading->setObjectName(view->objectName() + "-title");
    panel->heading->setWordWrap(true);
    follow(session, panel, [=, &session] {
        if (!session.stage.sight())
            return;
        panel->heading->setText(paneTitle(pane, session.still()));
        view->setAccessibleName(panel->heading->text());
    });
    return panel;
}

} // namespace

Workspace::Workspace(Session &session)
    : m_session(session), m_pinned(makeBufferPanel(session, Pane::Pinned)),
      m_render(makeBufferPanel(session, Pane::Render)), m_front(makeBufferPanel(session, Pane::Front)),
      m_difference(makeBufferPanel(session, Pane::Difference)),
      m_depth(makeBufferPanel(session, Pane::Depth)),
      m_overlay(makeMenuButton("overlay", [&session](QMenu &menu) { fillOverlayMenu(menu, session); })),
      m_range(makeMenuButton("range", [&session](QMenu &menu) { fillDepthMenu(menu, session); })),
      m_tabs(new DetailTabs(session)),
      m_lower(makeSplitter(Qt::Horizontal, {{new Panel({}, new CardView(session)), 48}, {m_tabs, 52}}))
{
    m_render->header->addWidget(m_overlay);
    m_depth->header->addWidget(m_range);
    auto *unpin = makeButton("✕", "unpin", "link", [&session] { session.stage.stopComparing(); });
    unpin->setAccessibleName(Ui::tr("Stop comparing"));
    unpin->setToolTip(Ui::tr("Stop comparing"));
    unpin->setFixedSize(ems(1.3), m_overlay->sizeHint().height());
    m_pinned->header->addWidget(unpin);

    auto *buffers = new QWidget;
    auto *row = makeBox(QBoxLayout::LeftToRight, 0.6, buffers);
    for (Panel *panel : {m_pinned, m_render, m_front})
        row->addWidget(panel, 1);
    auto *last = makeBox(QBoxLayout::TopToBottom, 0.6);
    last->addWidget(m_difference, 1);
    last->addWidget(m_depth, 1);
    row->addLayout(last, 1);
    // The depth view also holds its legend. This gives every buffer the same room for its cells.
    buffers->installEventFilter(this);

    m_views = makeSplitter(Qt::Vertical, {{buffers, 61}, {m_lower, 39}});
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
    const ViewSettings &settings = m_session.view.settings();

    const Request &request = m_session.stage.request();
    const bool doubleBuffered = request.scene->doubleBuffered();
    m_pinned->setVisible(request.comparing);
    m_difference->setVisible(request.comparing);
    m_front->setVisible(doubleBuffered);
    m_tabs->setVisible(settings.front.has_value());

    auto *row = static_cast<QBoxLayout *>(m_depth->parentWidget()->layout());
    // In a comparison, the difference and the depth buffer share a narrower column.
    const int panels = 2 + (request.comparing ? 1 : 0) + (doubleBuffered ? 1 : 0);
    const int legend = request.comparing ? -ems(7) : static_cast<int>(depthLegendWidth());
    const int each =
        std::max((m_depth->parentWidget()->width() - legend - row->spacing() * (panels - 1)) / panels, 1);
    for (int index = 0; index < row->count(); ++index)
        row->setStretch(index, index + 1 == row->count() ? std::max(each + legend, ems(12)) : each);

    const bool roomy = each > ems(22) && !request.comparing;
    const QString overlay = Ui::tr("Overlay: %1").arg(overlayName(settings.overlay));
    const QString range =
        settings.depthRange ? Ui::tr("Range: %1 to %2")
                                  .arg(decimal((*settings.depthRange)[0]), decimal((*settings.depthRange)[1]))
                            : Ui::tr("Range: fitted");
    for (const auto &[button, text] : {std::pair(m_overlay, overlay), std::pair(m_range, range)}) {
        button->setText(roomy ? text + " ▾" : "▾");
        button->setToolTip(roomy ? QString() : text);
        button->setAccessibleName(text);
    }

    shareRoom();
}

/// A narrow window has small buffers, so it can give the card and the tabs more of its height.
void Workspace::shareRoom()
{
    const bool narrow = width() < ems(88);
    const bool twoHistories =
        m_session.stage.request().pinned && m_session.view.settings().front == View::History;
    const int lower = !narrow || !m_tabs->isVisibleTo(this) ? 39 : twoHistories ? 56 : 49;
    const int tabs = twoHistories && !narrow ? 69 : narrow ? 57 : 52;
    if (m_splitByHand || std::exchange(m_shares, {lower, tabs}) == std::pair(lower, tabs))
        return;
    m_views->setSizes({(100 - lower) * 1000, lower * 1000});
    m_lower->setSizes({(100 - tabs) * 1000, tabs * 1000});
}

} // namespace zstep
