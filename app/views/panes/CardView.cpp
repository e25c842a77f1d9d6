#include "CardView.h"

#include "Panes.h"
#include <QMouseEvent>

namespace zstep {

CardView::CardView(Session &session) : PaintedView(session, "card", Ui::tr("Test card"))
{
    setMinimumSize(ems(17), ems(12));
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
}

void CardView::mouseMoveEvent(QMouseEvent *event)
{
    const bool onNumbers = m_areas.numbers.contains(event->position()) && !m_card.left.raw.isEmpty();
    const bool onWriter = m_areas.writer.contains(event->position());
    setCursor(onNumbers || onWriter ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(onNumbers  ? Ui::tr("Click to show or hide the raw bits")
               : onWriter ? Ui::tr("Go to the step that wrote this depth")
                          : QString());
}

void CardView::mousePressEvent(QMouseEvent *event)
{
    if (m_areas.writer.contains(event->position()) && m_card.right.link)
        session().stage.seek(*m_card.right.link);
    else if (m_areas.numbers.contains(event->position()))
        session().view.change([](ViewSettings &settings) { settings.rawBits = !settings.rawBits; });
}

void CardView::keyPressEvent(QKeyEvent *event)
{
    if (m_card.right.link && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        session().stage.seek(*m_card.right.link);
    else
        event->ignore();
}

} // namespace zstep
