#include "Slide.h"

#include "CardPainter.h"
#include "QuestionWording.h"
#include "WorkingPainter.h"

#include <QPainter>

namespace zstep {
namespace {

/// An answer holds for the page's own scene, and a solution while it meets the goal.
Phase phaseOf(const Still &still)
{
    const Sight &sight = *still.sight;
    if (sight.concealed || (still.page && still.page->challenge && !(sight.verdict && sight.verdict->met)))
        return Phase::Asked;
    return sight.question && still.edited ? Phase::Revealed : Phase::Told;
}

/// A history would tell the class what it is about to call.
std::optional<Pane> tabOnSlide(const Still &still)
{
    const auto tab = busyTabIn(still);
    return still.calling && tab == Pane::History ? std::nullopt : tab;
}

QString signatureOf(const Still &still)
{
    QList<qsizetype> facts{still.page ? still.page - still.lesson->pages.data() : -1,
                           static_cast<int>(phaseOf(still)),
                           static_cast<int>(tabOnSlide(still).value_or(Pane::Card)),
                           still.settings.overlay == Overlay::None ? 0 : 1,
                           needsWholeCard(still) ? 1 : 0,
                           still.edited ? 1 : 0};
    for (const Pane pane : buffersIn(still))
        facts << static_cast<int>(pane);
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
    if (still.edited && !page.challenge)
        text.addPlain(Paint::tr("The scene has been changed, so this text may no longer fit it."),
                      theme.rejected);
    if (!asks || phase != Phase::Told)
        text.addMarkdown(page.say, theme.text);
    if (!asks || phase == Phase::Revealed)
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
      m_em(std::min(m_box.height() / 31, m_box.width() / 43)), m_paneEm(std::ceil(m_em * 0.8)),
      m_signature(signatureOf(still)), m_text(*still.lesson)
{
    QRectF rest = m_box.adjusted(m_em * 0.6, m_em * 1.7, -m_em * 0.6, -m_em * 0.5);
    if (still.page)
        placeText(still, QRectF(rest), rest);
    placePanes(forReading(still), rest);
}

bool Slide::suits(const Still &still, const QRectF &box) const
{
    return box.size() / m_zoom == m_box.size() && signatureOf(still) == m_signature;
}

/// Beside two rows of views on a wide screen, and otherwise above them.
void Slide::placeText(const Still &still, const QRectF &room, QRectF &rest)
{
    const bool beside =
        m_box.width() > m_box.height() * 1.5 && !still.moment().scene().doubleBuffered() &&
        !textOf(still, Phase::Asked, true, *m_theme).hasTable() &&
        (still.page->question() != QuestionKind::None || needsWholeCard(still) || tabOnSlide(still));
    QSizeF most = beside ? QSizeF(room.width() * 0.29, room.height())
                         : QSizeF(room.width() - m_em * 0.6,
                                  room.height() * (tabOnSlide(still) || needsWholeCard(still) ? 0.27 : 0.34));
    double height = 0;
    for (double size = m_em;; size *= 0.95) {
        // Rather than grow too small to read, it takes more room.
        if (size < m_em * 0.8)
            most.setHeight(std::max(most.height(), room.height() * 0.42));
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
    const auto tab = tabOnSlide(still);
    const auto working = tab == Pane::Working ? workingIn(still) : std::nullopt;
    // A table of numbers needs the whole width, and tells what the card would.
    const bool wideTab = tab == Pane::History || tab == Pane::Working;
    const bool wholeCard = needsWholeCard(still);
    const bool card = !tab || (wholeCard && !wideTab);

    const bool listing = still.settings.front == View::Edit && !card;
    if (const std::size_t buffers = buffersIn(still).size();
        tab && !working && room.width() > em() * 44 && buffers <= (tab == Pane::Scene && !card ? 2 : 1))
        return placeSideBySide(still, room, card, listing ? 0.64 : tab == Pane::Scene ? 0.4 : 0.43);

    const double wanted =
        working     ? heightForWorking(*working, room.width() - em() * 2) + em()
        : listing   ? em() * (2.3 + 1.3 * static_cast<double>(still.moment().scene().commands.size()))
        : tab       ? em() * 11.5
        : wholeCard ? em() * 10
                    : briefCardHeight() + em() * 0.9;
    const double lower = std::min(wanted, room.height() * 0.48);
    const double upper = std::min(room.height() - lower - gap,
                                  heightForBuffers(still, room.width(), gap) * (wholeCard ? 1.3 : 1.05));
    const double below = tab && !listing ? std::min(room.height() - upper - gap, em() * 17) : lower;
    const double top = room.top() + (room.height() - upper - gap - below) / 2;
    m_panels = placeBuffers(still, {room.left(), top, room.width(), upper}, gap);

    const QRectF row(room.left(), top + upper + gap, room.width(), below);
    const double split = !card ? -gap : tab ? row.width() * 0.5 : row.width();
    if (card)
        m_panels.push_back({Pane::Card, QRectF(row.topLeft(), QSizeF(split, below))});
    if (tab)
        m_panels.push_back({*tab, row.adjusted(split + gap, 0, 0, 0)});
}

/// The buffers take this share of the width, and the card and the tab stand beside them.
void Slide::placeSideBySide(const Still &still, QRectF room, bool card, double share)
{
    const double gap = em() * 0.45;
    const Pane tab = *tabOnSlide(still);
    if (!card && tab != Pane::Scene)
        room.setHeight(
            std::min(room.height(), std::max(heightForBuffers(still, room.width() * share, gap), em() * 17)));
    const QRectF side = room.adjusted(room.width() * share, 0, 0, 0);
    m_panels = placeBuffers(still, room.adjusted(0, 0, -side.width() - gap, 0), gap);
    m_panels.push_back({tab, side.adjusted(0, card ? side.height() / 2 : 0, 0, 0)});
    if (card)
        m_panels.push_back({Pane::Card, side.adjusted(0, 0, 0, -side.height() / 2 - gap)});
}

Still Slide::forReading(Still still) const
{
    constexpr double linesInHeight = 40;
    still.leastFigure =
        static_cast<int>(std::ceil(std::min(m_box.height(), m_box.width() * 0.75) / linesInHeight));
    return still;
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
    drawFitted(painter, header.adjusted(0, 0, -m_em * 4, 0), Qt::AlignVCenter,
               still.lesson->title +
                   (still.page && !still.page->title.isEmpty() ? " · " + still.page->title : QString()),
               m_theme->accent, 1, true);
    if (still.page)
        drawLabel(painter, header, Qt::AlignVCenter | Qt::AlignRight,
                  QStringLiteral("%1 / %2")
                      .arg(still.page - still.lesson->pages.data() + 1)
                      .arg(still.lesson->pages.size()),
                  m_theme->muted, scaledFont(1));
    m_text.paint(painter, m_textBox);
    // A brief card keeps its room, and shows only once there is a step to tell of.
    const bool idle =
        !needsWholeCard(still) && (still.sight->asked || still.moment().stop.action == Action::End);
    for (const auto &[pane, panel] : m_panels)
        if (pane != Pane::Card || !idle)
            paintPanel(painter, panel, pane, forReading(still), *m_theme);
    painter.restore();
}

QSize Slide::sizeOf(Pane pane) const
{
    const TextSize type(m_paneEm);
    const auto found = std::ranges::find(m_panels, pane, &Placed::pane);
    return found == m_panels.end() ? QSize() : (viewInPanel(found->panel, pane).size() * m_zoom).toSize();
}

std::optional<Pixel> Slide::pixelAt(const QPointF &point, const Still &still) const
{
    const TextSize type(m_paneEm);
    for (const auto &[pane, panel] : m_panels)
        if (pane <= Pane::Depth && panel.contains(point / m_zoom))
            return gridOf(pane, viewInPanel(panel, pane), forReading(still)).pixelAt(point / m_zoom);
    return std::nullopt;
}

std::optional<Pane> Slide::paneAt(const QPointF &point) const
{
    for (const auto &[pane, panel] : m_panels)
        if (panel.contains(point / m_zoom))
            return pane;
    return std::nullopt;
}

} // namespace zstep
