#include "CardPainter.h"

namespace zstep {
namespace {

constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

class CardLayout
{
public:
    CardLayout(const Card &card, bool rawBits, const Theme &theme, double scale, bool narrow)
        : m_card(card), m_rawBits(rawBits && !card.left.raw.isEmpty()), m_theme(theme), m_scale(scale),
          m_em(em() * scale), m_verdictBelow(narrow && !card.verdict.isEmpty())
    {
    }

    double questionHeight() const { return comparisonHeight() + (m_verdictBelow ? m_em * 2.5 : 0); }

    double comparisonHeight() const
    {
        return m_em * (m_card.relation.isEmpty() ? (m_card.left.source.isEmpty() ? 3.2 : 4.8)
                       : m_rawBits               ? 7.5
                                                 : 6.2);
    }
    double stagesHeight() const { return m_card.stages.empty() ? 0 : m_em * 1.6; }

    double proseHeight(double width) const
    {
        double height = heightOf(m_card.sentence, font(1), width) + m_em * 0.3;
        for (const QString &detail : m_card.details)
            height += heightOf(detail, font(0.93), width);
        return height;
    }

    CardAreas paintQuestion(QPainter &painter, const QRectF &box) const
    {
        const double middle = box.top() + m_em * (m_card.relation.isEmpty() ? 1.5 : 2.7);
        const double badgeWidth =
            m_card.verdict.isEmpty() ? 0 : widthOf(m_card.verdict, font(1.05, true)) + m_em * 1.6;
        const QRectF room(box.left(), middle, box.width() - (m_verdictBelow ? 0 : badgeWidth + m_em * 0.6),
                          0);
        CardAreas areas;
        double end = 0;
        if (m_card.relation.isEmpty()) {
            const QFont face =
                font(1.6 * std::min(1.0, room.width() / widthOf(m_card.headline, font(1.6, true))), true);
            drawLabel(painter, room, Qt::AlignVCenter, m_card.headline, m_theme.text, face);
            end = room.left() + widthOf(m_card.headline, face);
            areas.color = paintSource(painter, m_card.left, box.left(), middle + m_em * 2.1, box.width());
        } else {
            end = paintComparison(painter, room, box, areas);
        }
        if (badgeWidth > 0) {
            const QColor color = m_theme.colorOf(m_card.tone);
            const QRectF badge =
                m_verdictBelow ? QRectF(box.left() + 1, box.top() + comparisonHeight(), badgeWidth, m_em * 2)
                               : QRectF(std::min(end + m_em * 1.2, box.right() - badgeWidth - 1),
                                        middle - m_em * 1.25, badgeWidth, m_em * 2.5);
            painter.setPen(QPen(color, 1.2));
            painter.setBrush(mixed(m_theme.panel, color, 0.08));
            painter.drawRoundedRect(badge, m_em * 0.5, m_em * 0.5);
            painter.setBrush(Qt::NoBrush);
            drawLabel(painter, badge, Qt::AlignCenter, m_card.verdict, color, font(1.05, true));
        }
        return areas;
    }

    void paintProse(QPainter &painter, QRectF box) const
    {
        drawLabel(painter, box, wrapped, m_card.sentence, m_theme.text, font(1));
        box.setTop(box.top() + heightOf(m_card.sentence, font(1), box.width()) + m_em * 0.3);
        for (const QString &detail : m_card.details) {
            drawLabel(painter, box, wrapped, detail, m_theme.muted, font(0.93));
            box.setTop(box.top() + heightOf(detail, font(0.93), box.width()));
        }
    }

    void paintStages(QPainter &painter, const QRectF &box) const
    {
        double whole = 0;
        for (const auto &stage : m_card.stages)
            whole += widthOf("›  " + stage.first + " ✓  ", font(0.9, stage.second == Tone::Rejected));
        const double size = 0.9 * std::min(1.0, box.width() * 0.97 / std::max(whole, 1.0));
        double x = box.left();
        for (const auto &[name, tone] : m_card.stages) {
            const QString text = (x > box.left() ? "›  " : "") + name +
                                 (tone == Tone::Passed     ? " ✓  "
                                  : tone == Tone::Rejected ? " ✗  "
                                                           : " –  ");
            const QFont face = font(size, tone == Tone::Rejected);
            drawLabel(painter, {x, box.bottom(), 0, 0}, Qt::AlignBottom, text,
                      tone == Tone::Rejected ? m_theme.rejected : m_theme.muted, face);
            x += widthOf(text, face);
        }
    }

private:
    QFont font(double size, bool bold = false) const { return scaledFont(size * m_scale, bold); }

    /// "Is A ≤ B ?" Returns where it ends.
    double paintComparison(QPainter &painter, const QRectF &room, const QRectF &box, CardAreas &areas) const
    {
        //: A comparison put as a question, such as "Is 0.5 ≤ 0.2 ?". The words around %1 are set in small
        //: type.
        const QStringList around = Paint::tr("Is %1 ?").split("%1");
        const QString opening = around.front().trimmed();
        const QString closing = around.back().trimmed();
        const double relationSize = m_card.relation.size() > 1 ? 1.3 : 2.4;
        const auto slot = [&](const Operand &operand, double fit) {
            return std::max(widthOf(operand.value, font(2.6 * fit, true)),
                            widthOf(operand.label, font(0.88)));
        };
        const auto total = [&](double fit) {
            return widthOf(opening + closing, font(1.3 * fit)) + slot(m_card.left, fit) +
                   slot(m_card.right, fit) + widthOf(m_card.relation, font(relationSize * fit)) +
                   4 * m_em * fit;
        };
        double fit = 1;
        while (fit > 0.3 && total(fit) > room.width())
            fit *= 0.94;

        double x = room.left();
        const auto put = [&](const QString &text, const QFont &face, const QColor &color, double width) {
            const QRectF at(x, room.top() - m_em * 1.5, width, m_em * 3);
            drawLabel(painter, at, Qt::AlignCenter, text, color, face);
            x += text.isEmpty() ? 0 : width + m_em * fit;
            return at;
        };
        const auto putWord = [&](const QString &text, double size) {
            put(text, font(size * fit), m_theme.muted, widthOf(text, font(size * fit)));
        };
        const auto putOperand = [&](const Operand &operand) {
            const QRectF at = put(operand.value, font(2.6 * fit, true), m_theme.text, slot(operand, fit));
            drawLabel(painter, {at.left(), box.top(), at.width(), m_em * 1.2}, Qt::AlignCenter, operand.label,
                      m_theme.muted, font(0.88));
            (&operand == &m_card.left ? areas.incoming : areas.stored) = at;
            const double label = widthOf(operand.label, font(0.88));
            areas.terms.emplace_back(QRectF(at.center().x() - label / 2, box.top(), label, m_em * 1.2),
                                     operand.term);
            return at.left();
        };
        putWord(opening, 1.3);
        putOperand(m_card.left);
        putWord(m_card.relation, relationSize);
        const double rightStart = putOperand(m_card.right);
        putWord(closing, 1.3);

        // Under each number, where it came from.
        const double line = room.top() + m_em * 2.2;
        const double wanted = widthOf(m_card.right.source, font(0.9)) + m_em * 2.6;
        const double own = widthOf(m_card.left.source, font(0.9)) + m_em * 1.2;
        areas.color = paintSource(painter, m_card.left, box.left(), line,
                                  std::max(box.width() - wanted, box.width() * own / (own + wanted)));
        const double second =
            std::max(areas.color.right() + m_em * 0.8, std::min(rightStart, box.right() - wanted));
        const QRectF writer = paintSource(painter, m_card.right, second, line, box.right() - second);
        areas.writer = m_card.right.link ? writer : QRectF();
        if (m_rawBits)
            drawLabel(painter, {box.left(), line + m_em * 1.3, 0, 0}, Qt::AlignVCenter,
                      m_card.left.raw + "   " + m_card.relation + "   " + m_card.right.raw, m_theme.muted,
                      font(0.82));
        return x - m_em * fit;
    }

    QRectF paintSource(QPainter &painter, const Operand &operand, double x, double middle, double room) const
    {
        const double indent = operand.swatch ? m_em * 1.2 : 0;
        if (operand.swatch)
            drawSwatch(painter, {x + 0.5, middle - m_em * 0.4, m_em * 0.85, m_em * 0.85},
                       toQColor(*operand.swatch), m_theme);
        const QString text = operand.source + (operand.link ? " ›" : "");
        const QRectF box(x, middle - m_em * 0.7, std::min(indent + widthOf(text, font(0.9)), room),
                         m_em * 1.4);
        drawFitted(painter, box.adjusted(indent, 0, 0.5, 0), Qt::AlignVCenter, text,
                   operand.link ? m_theme.accent : m_theme.muted, 0.9 * m_scale);
        return box;
    }

    const Card &m_card;
    bool m_rawBits;
    const Theme &m_theme;
    double m_scale;
    double m_em;
    bool m_verdictBelow;
};

CardAreas paintBody(QPainter &painter, const QRectF &box, const Card &card, bool rawBits, const Theme &theme)
{
    // A wide card has the question on the left and the words on the right. The type's size depends on the box
    // alone unless the words overflow it, so that it holds still while stepping.
    const bool wide = !card.stages.empty() && box.width() > em() * 44 && box.width() > box.height() * 3.6;
    const QRectF left(box.topLeft(), QSizeF(wide ? box.width() * 0.5 : box.width(), box.height()));
    for (double scale = std::clamp(
             std::min(left.width() / (em() * (wide ? 24 : 31)), box.height() / (em() * (wide ? 7.8 : 13.5))),
             0.85, 1.4);
         ; scale *= 0.96) {
        const CardLayout layout(card, rawBits, theme, scale,
                                box.width() < em() * 24 && box.height() > em() * 15);
        const QRectF prose = wide ? box.adjusted(left.width() + em(), em() * 0.2, 0, 0)
                                  : box.adjusted(0, layout.questionHeight(), 0, -layout.stagesHeight());
        if (layout.proseHeight(prose.width()) > prose.height() && scale > 0.6)
            continue;
        layout.paintProse(painter, prose);
        layout.paintStages(painter, left);
        return layout.paintQuestion(painter, left);
    }
}

CardAreas paintBrief(QPainter &painter, const QRectF &box, const Card &card, const Theme &theme)
{
    const QRectF line(box.topLeft(), QSizeF(box.width(), em() * 1.5));
    const QString main = (card.hasWorking ? card.title + ":  " : QString()) + card.briefly();
    drawFitted(painter, line, Qt::AlignVCenter, main,
               card.tone == Tone::Plain ? theme.text : theme.colorOf(card.tone), 1, true);
    const QRectF rest = box.adjusted(0, line.height(), 0, 0);
    for (const double scale : {0.95, 0.85, 0.75}) {
        if (heightOf(card.sentence, scaledFont(scale), rest.width()) <= rest.height()) {
            drawLabel(painter, rest, wrapped, card.sentence, theme.muted, scaledFont(scale));
            break;
        }
    }
    return {};
}

} // namespace

double briefCardHeight()
{
    return em() * 3;
}

CardAreas paintCard(QPainter &painter, const QRectF &box, const Card &card, bool rawBits, const Theme &theme)
{
    if (box.height() < briefCardHeight() * 2)
        return paintBrief(painter, box, card, theme);
    const QRectF header(box.topLeft(), QSizeF(box.width(), em() * 1.5));
    // A long state takes a line of its own.
    const bool ownLine =
        widthOf(card.title, scaledFont(1, true)) + widthOf(card.state, scaledFont(0.88)) + em() > box.width();
    drawFitted(painter, header, Qt::AlignVCenter, card.title, theme.text, 1, true);
    const QRectF under = header.translated(0, ownLine ? em() * 1.15 : 0);
    // And one that is longer still takes two.
    const QFont small = scaledFont(0.72);
    const bool twoLines = widthOf(card.state, small) > box.width();
    if (twoLines)
        drawLabel(painter, under.adjusted(0, em() * 0.2, 0, em() * 0.9), Qt::TextWordWrap, card.state,
                  theme.accent, small);
    else
        drawFitted(painter, under, (ownLine ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter, card.state,
                   theme.accent, 0.88);
    const double top = em() * (twoLines ? 3.5 : ownLine ? 2.6 : 1.75);
    CardAreas areas = paintBody(painter, box.adjusted(0, top, 0, 0), card, rawBits, theme);
    const double state = std::min(widthOf(card.state, scaledFont(0.88)), box.width());
    areas.terms.emplace_back(
        QRectF(header.topLeft(),
               QSizeF(std::min(widthOf(card.title, scaledFont(1, true)), box.width()), em() * 1.4)),
        card.term);
    areas.terms.emplace_back(QRectF(ownLine ? box.left() : box.right() - state,
                                    box.top() + (ownLine ? em() * 1.15 : 0), state,
                                    em() * (twoLines ? 2.3 : 1.4)),
                             "state");
    return areas;
}

} // namespace zstep
