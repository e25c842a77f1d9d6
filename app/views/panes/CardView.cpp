#include "CardView.h"

#include "Panes.h"
#include "TermLinks.h"
#include <QMouseEvent>

namespace zstep {

CardView::CardView(Session &session) : PaintedView(session, "card", Ui::tr("Test card"))
{
    setMinimumSize(ems(17), static_cast<int>(briefCardHeight()));
    setFocusPolicy(Qt::TabFocus);
    follow(session, this, [this] {
        if (!this->session().stage.current())
            return;
        m_card = cardIn(this->session().still());
        setAccessibleDescription(m_card.inWords());
    });
}

void CardView::paint(QPainter &painter, const Sight &)
{
    m_areas = paintCard(painter, rect(), m_card, session().view.settings().rawBits, theme());
    // Dots under what can be clicked for an explanation.
    painter.setPen(QPen(theme().muted, 1, Qt::DotLine));
    for (const auto &[area, term] : m_areas.terms)
        if (!term.isEmpty() && area.width() > 0)
            painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.setPen(QPen(theme().accent, 2, Qt::DotLine));
    if (m_card.hasWorking && !m_card.left.raw.isEmpty() && !session().quiz.conceals() &&
        !m_areas.incoming.isEmpty())
        painter.drawLine(m_areas.incoming.bottomLeft() - QPointF(0, 3),
                         m_areas.incoming.bottomRight() - QPointF(0, 3));
}

/// What a click at this point would do, and a tooltip that says so.
std::pair<QString, std::function<void()>> CardView::actionAt(const QPointF &point) const
{
    Session &state = session();
    const bool works = m_card.hasWorking && !state.quiz.conceals();
    if (height() < briefCardHeight() * 2)
        return {Ui::tr("Show the whole card"),
                [&state] { state.view.change([](ViewSettings &settings) { settings.fullCard = true; }); }};
    if (m_areas.writer.contains(point) && m_card.right.link)
        return {Ui::tr("Go to the step that wrote this depth"),
                [&state, to = *m_card.right.link] { state.stage.seek(to); }};
    if (works && m_areas.incoming.contains(point) && !m_card.left.raw.isEmpty())
        return {Ui::tr("Where does this depth come from?"), [&state] { state.showWorking(Line::Depth); }};
    if (works && m_areas.color.contains(point))
        return {Ui::tr("Where does this colour come from?"), [&state] { state.showWorking(Line::Mix); }};
    if (m_areas.stored.contains(point) && !m_card.right.raw.isEmpty())
        return {Ui::tr("Click to show or hide the raw bits"), [&state] {
                    state.view.change([](ViewSettings &settings) { settings.rawBits = !settings.rawBits; });
                }};
    for (const auto &[area, term] : m_areas.terms)
        if (area.contains(point) && !term.isEmpty())
            return {termTip(state, term),
                    [&state, id = term, parent = window()] { showGlossary(state, parent, id); }};
    return {};
}

void CardView::mouseMoveEvent(QMouseEvent *event)
{
    const auto [tip, action] = actionAt(event->position());
    setCursor(action ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(tip);
}

void CardView::mousePressEvent(QMouseEvent *event)
{
    if (const auto action = actionAt(event->position()).second)
        action();
}

void CardView::keyPressEvent(QKeyEvent *event)
{
    if (m_card.right.link && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        session().stage.seek(*m_card.right.link);
    else
        event->ignore();
}

} // namespace zstep
