#include "CardView.h"

#include <QMouseEvent>

namespace zstep {

CardView::CardView(Session &session) : PaintedView(session, "card", Ui::tr("Test card"))
{
    setMinimumSize(ems(17), ems(12));
    follow(session, this, [this] {
        if (!this->session().stage.current())
            return;
        const Page *page = this->session().page();
        m_card = cardFor(this->session().lesson(), *sight(), page ? page->predict : std::nullopt);
        setAccessibleDescription(m_card.inWords());
    });
}

void CardView::paint(QPainter &painter, const Sight &)
{
    const QRectF header(0, 0, width(), em() * 1.5);
    const QFont bold = scaledFont(1, true);
    const QString title = QFontMetricsF(bold).elidedText(m_card.title, Qt::ElideRight, width());
    const double room = width() - QFontMetricsF(bold).horizontalAdvance(title) - em();
    // A long state takes a line of its own.
    const QFontMetricsF small(scaledFont(0.88));
    const bool ownLine = small.horizontalAdvance(m_card.state) > room;
    drawLabel(painter, header, Qt::AlignVCenter, title, theme().text, bold);
    drawLabel(painter, header.translated(0, ownLine ? em() * 1.15 : 0),
              (ownLine ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
              small.elidedText(m_card.state, Qt::ElideRight, width()), theme().accent, scaledFont(0.88));
    m_areas = paintCard(painter, QRectF(rect()).adjusted(0, em() * (ownLine ? 2.6 : 1.75), 0, 0), m_card,
                        session().view.settings().rawBits, theme());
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

} // namespace zstep
