#include "Slide.h"

#include "DepthPainter.h"
#include "QuestionWording.h"

#include <QPainter>

namespace zstep {
namespace {

Phase phaseOf(const Still &still)
{
    const Sight &sight = *still.sight;
    return sight.concealed || (still.page && still.page->challenge && !(sight.verdict && sight.verdict->met))
               ? Phase::Asked
               : Phase::Told;
}

bool needsCard(const Still &still)
{
    const Sight &sight = *still.sight;
    if (!still.page || (still.page->play && sight.moment.scene().animation.frames == 1) || sight.focus())
        return true;
    return !sight.concealed && sight.moment.stop.action != Action::End;
}

QString signatureOf(const Still &still)
{
    const QList<qsizetype> facts{still.page ? still.page - still.lesson->pages.data() : -1,
                                 static_cast<int>(phaseOf(still)),
                                 std::ssize(buffersIn(still)),
                                 static_cast<int>(tabIn(still).value_or(Pane::Card)),
                                 still.settings.overlay == Overlay::None ? 0 : 1,
                                 needsCard(still) ? 1 : 0};
    QString signature;
    for (const qsizetype fact : facts)
        signature += QString::number(fact) + u' ';
    return signature;
}

/// Once a question is answered, its explanation takes the place of what led up to it.
TextColumn textOf(const Still &still, Phase phase, bool narrow, const Theme &theme)
{
    const Page &page = *still.page;
    const Question *question = still.sight->question.get();
    const bool asks = question || page.challenge;
    TextColumn text(*still.lesson);
    if (!asks || phase == Phase::Asked)
        text.addMarkdown(page.say, theme.text);
    if (!asks)
        return text;

    text.addMarkdown(questionText(*still.lesson, page), theme.text, true, 0.5);
    if (phase == Phase::Told) {
        if (const QString answer = answerText(*still.lesson, page, question); !answer.isEmpty())
            text.addPlain("✓ " + answer, theme.accent, !page.challenge, 0.4);
        text.addMarkdown(page.because, theme.text, false, 0.4);
    } else if (question) {
        QStringList options = optionTexts(*still.lesson, page, *question);
        // Numbers let a class vote with its fingers.
        for (qsizetype index = 0; index < options.size(); ++index)
            options[index].prepend(QStringLiteral("(%1)\u00a0").arg(index + 1));
        const bool brief = !narrow && options.join(u' ').size() < 70;
        text.addPlain(options.join(brief ? u"      " : u"\n"), theme.accent, false, 0.3);
    }
    return text;
}

} // namespace

Slide::Slide(const Still &still, const QRectF &box, const Theme &theme)
    : m_zoom(std::max(std::floor(box.height() / 720), 1.0)),
      m_box(box.topLeft() / m_zoom, box.size() / m_zoom), m_theme(&theme),
      m_em(std::min(m_box.height() / 31, m_box.width() / 43)), m_paneEm(m_em * 0.8),
      m_signature(signatureOf(still)), m_text(*still.lesson)
{
    QRectF rest = m_box.adjusted(m_em * 0.6, m_em * 1.7, -m_em * 0.6, -m_em * 0.5);
    if (still.page)
        placeText(still, QRectF(rest), rest);
    placePanes(still, rest);
}

bool Slide::suits(const Still &still, const QRectF &box) const
{
    return box.size() / m_zoom == m_box.size() && signatureOf(still) == m_signature;
}

/// Beside two rows of views on a wide screen, and otherwise above them.
void Slide::placeText(const Still &still, const QRectF &room, QRectF &rest)
{
    const bool beside = m_box.width() > m_box.height() * 1.5 && !still.moment().scene().doubleBuffered() &&
                        !textOf(still, Phase::Asked, true, *m_theme).hasTable() &&
                        (still.page->question() != QuestionKind::None || needsCard(still) || tabIn(still));
    const QSizeF most = beside ? QSizeF(room.width() * 0.29, room.height())
                               : QSizeF(room.width() - m_em * 0.6, room.height() * 0.34);
    double height = 0;
    for (double size = m_em;; size *= 0.95) {
        const TextSize type(size);
        m_text = textOf(still, phaseOf(still), beside, *m_theme);
        height = m_text.height(most.width());
        if (height <= most.height() || size < m_em * 0.4)
            break;
    }
    m_textBox = {room.topLeft() + QPointF(m_em * 0.3, 0), most};
    beside ? rest.setLeft(m_textBox.right() + m_em * 0.8)
           : rest.setTop(room.top() + std::min(height, most.height()) + m_em * 0.5);
}

void Slide::placePanes(const Still &still, const QRectF &room)
{
    const TextSize type(m_paneEm);
    const double gap = em() * 0.45;
    std::vector<Pane> buffers = buffersIn(still);
    // Two pictures side by side matter more than what they are made of.
    if (still.comparing())
        std::erase_if(buffers, [](Pane pane) { return pane == Pane::Depth || pane == Pane::Difference; });
    const auto tab = tabIn(still);
    const bool wideTab = tab == Pane::History && still.sight->pinned;
    const bool card = !wideTab && needsCard(still);

    const double lower = !tab && !card ? 0 : std::min(em() * (tab ? 12 : 9.6), room.height() * 0.46);
    const double legend = buffers.back() == Pane::Depth ? depthLegendWidth() : 0;
    const double each = (room.width() + gap - legend) / static_cast<double>(buffers.size());
    const Canvas &canvas = still.moment().scene().canvas;
    const double tallest = (each - em() * 3) * canvas.height / canvas.width +
                           em() * (still.settings.overlay == Overlay::None ? 3.6 : 5);
    const double upper =
        std::min(room.height() - (lower > 0 ? lower + gap : 0), std::max(tallest, em() * 12));
    const double below = lower > 0 ? std::min(room.height() - upper - gap, em() * 17) : -gap;
    const double top = room.top() + (room.height() - upper - gap - below) / 2;

    double x = room.left();
    for (const Pane pane : buffers) {
        m_panels.emplace_back(pane, QRectF(x, top, each - gap + (pane == Pane::Depth ? legend : 0), upper));
        x += each;
    }
    const QRectF row(room.left(), top + upper + gap, room.width(), below);
    const double split = !card ? -gap : tab ? row.width() * 0.5 : row.width();
    if (card)
        m_panels.emplace_back(Pane::Card, QRectF(row.topLeft(), QSizeF(split, below)));
    if (tab)
        m_panels.emplace_back(*tab, row.adjusted(split + gap, 0, 0, 0));
}

void Slide::paint(QPainter &painter, const Still &still) const
{
    const TextSize type(m_paneEm);
    painter.save();
    painter.scale(m_zoom, m_zoom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(m_box, m_theme->panel);
    const QRectF header(m_box.left() + m_em * 0.9, m_box.top() + m_em * 0.25, m_box.width() - m_em * 1.8,
                        m_em * 1.2);
    drawFitted(painter, header.adjusted(0, 0, -m_em * 4, 0), Qt::AlignVCenter, still.lesson->title,
               m_theme->accent, 1, true);
    if (still.page)
        drawLabel(painter, header, Qt::AlignVCenter | Qt::AlignRight,
                  QStringLiteral("%1 / %2")
                      .arg(still.page - still.lesson->pages.data() + 1)
                      .arg(still.lesson->pages.size()),
                  m_theme->muted, scaledFont(1));
    m_text.paint(painter, m_textBox);
    for (const auto &[pane, panel] : m_panels)
        paintPanel(painter, panel, pane, still, *m_theme);
    painter.restore();
}

QSize Slide::sizeOf(Pane pane) const
{
    const TextSize type(m_paneEm);
    const auto found = std::ranges::find(m_panels, pane, &std::pair<Pane, QRectF>::first);
    return found == m_panels.end() ? QSize() : (viewInPanel(found->second, pane).size() * m_zoom).toSize();
}

std::optional<Pixel> Slide::pixelAt(const QPointF &point, const Still &still) const
{
    const TextSize type(m_paneEm);
    for (const auto &[pane, panel] : m_panels)
        if (pane <= Pane::Depth && panel.contains(point / m_zoom))
            return gridOf(pane, viewInPanel(panel, pane), still).pixelAt(point / m_zoom);
    return std::nullopt;
}

} // namespace zstep
