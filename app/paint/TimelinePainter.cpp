#include "TimelinePainter.h"

namespace zstep {
namespace {

/// Passes stand above the middle line and rejections hang below it, so they differ in place as well as
/// colour.
void paintBar(QPainter &painter, const QRectF &column, double passedShare, const Theme &theme)
{
    const double half = column.height() / 2;
    const auto visible = [&](double share) { return share > 0 ? std::max(half * share, 1.5) : 0; };
    painter.fillRect(QRectF(column.left(), column.top() + half - visible(passedShare), column.width(),
                            visible(passedShare)),
                     theme.accent);
    painter.fillRect(QRectF(column.left(), column.top() + half + 1, column.width(), visible(1 - passedShare)),
                     theme.rejected);
}

/// The share of fragments that passed among these steps of one operation, or none if there are none.
std::optional<double> passedShare(const Moment &moment, std::int64_t first, std::int64_t end)
{
    const Frame &frame = *moment.frame;
    const FrameFacts &facts = *moment.facts;
    std::int64_t fragments = 0;
    std::int64_t passed = 0;
    if (!facts.outcomeByStep.empty()) {
        for (std::int64_t step = first; step < end; ++step) {
            fragments += facts.outcomeByStep[static_cast<std::size_t>(step)] ? 1 : 0;
            passed += facts.outcomeByStep[static_cast<std::size_t>(step)] == true ? 1 : 0;
        }
    } else {
        for (std::size_t chunk = frame.chunkAt(first); chunk <= frame.chunkAt(end - 1); ++chunk) {
            fragments += frame.chunks()[chunk].fragments;
            passed += facts.finished->passesByChunk[chunk];
        }
    }
    return fragments > 0 ? std::optional(static_cast<double>(passed) / static_cast<double>(fragments))
                         : std::nullopt;
}

void paintBars(QPainter &painter, const TimelineLayout &layout, const QRectF &lane, const Moment &moment,
               const Operation &operation, const Theme &theme)
{
    const auto xOf = [&](std::int64_t step) { return layout.xOf(static_cast<double>(step)); };
    const std::int64_t steps = operation.endStep - operation.firstStep;
    const double width = xOf(operation.endStep) - xOf(operation.firstStep);
    const std::int64_t bars = std::clamp<std::int64_t>(static_cast<std::int64_t>(width / 2), 1, steps);
    const double gap = width / static_cast<double>(bars) >= 4 ? 1.5 : 0;
    for (std::int64_t bar = 0; bar < bars; ++bar) {
        const std::int64_t first = operation.firstStep + steps * bar / bars;
        const std::int64_t end = operation.firstStep + steps * (bar + 1) / bars;
        const QRectF column(QPointF(std::round(xOf(first)), lane.top()),
                            QPointF(std::round(xOf(end)) - gap, lane.bottom()));
        if (first > moment.cursor.step)
            painter.fillRect(column.adjusted(0, lane.height() * 0.35, 0, -lane.height() * 0.35),
                             theme.border);
        else if (const auto share = passedShare(moment, first, std::min(end, moment.cursor.step + 1)))
            paintBar(painter, column, *share, theme);
    }
}

} // namespace

TimelineLayout::TimelineLayout(const Frame &frame, const QRectF &box, bool evenly)
    : m_frame(frame), m_box(box)
{
    const double setWidth = std::max(2.4, widthOf(Explain::tr("set"), scaledFont(0.85)) / em() + 0.7);
    const auto fixedWidth = [&](const Operation &operation) {
        return em() * (operation.action == Action::Start || operation.action == Action::End ? 0.4
                       : operation.action == Action::Draw                                   ? 2.5
                       : operation.action == Action::SetState                               ? setWidth
                                                                                            : 3.8);
    };
    const auto drawSteps = [&](const Operation &operation) {
        return operation.action != Action::Draw ? 0
               : evenly ? 1
                        : static_cast<double>(operation.endStep - operation.firstStep);
    };
    double fixed = 0;
    double steps = 0;
    for (const Operation &operation : frame.operations()) {
        fixed += fixedWidth(operation);
        steps += drawSteps(operation);
    }
    const double squeeze = std::min(1.0, box.width() * 0.6 / fixed);
    m_edges = {box.left()};
    for (const Operation &operation : frame.operations())
        m_edges.push_back(m_edges.back() + fixedWidth(operation) * squeeze +
                          (box.width() - fixed * squeeze) * drawSteps(operation) / std::max(steps, 1.0));
}

double TimelineLayout::xOf(double step) const
{
    const std::size_t index = m_frame.chunks()[m_frame.chunkAt(static_cast<std::int64_t>(step))].operation;
    const Operation &operation = m_frame.operations()[index];
    return std::lerp(m_edges[index], m_edges[index + 1],
                     (step - static_cast<double>(operation.firstStep)) /
                         static_cast<double>(operation.endStep - operation.firstStep));
}

std::int64_t TimelineLayout::stepAt(double x) const
{
    const auto index = static_cast<std::size_t>(std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, x) -
                                                m_edges.begin() - 1);
    const Operation &operation = m_frame.operations()[index];
    const double along = (x - m_edges[index]) / (m_edges[index + 1] - m_edges[index]);
    return std::clamp(
        operation.firstStep +
            static_cast<std::int64_t>(along * static_cast<double>(operation.endStep - operation.firstStep)),
        operation.firstStep, operation.endStep - 1);
}

void paintTimeline(QPainter &painter, const TimelineLayout &layout, const Lesson &lesson,
                   const Moment &moment, const Theme &theme)
{
    const Frame &frame = *moment.frame;
    const QRectF &box = layout.box();
    const double blockHeight = std::round(box.height() * 0.5);

    for (const Operation &operation : frame.operations()) {
        if (operation.action == Action::Start || operation.action == Action::End)
            continue;
        const QRectF block(
            QPointF(layout.xOf(static_cast<double>(operation.firstStep)), box.top() + 2),
            QPointF(layout.xOf(static_cast<double>(operation.endStep)), box.top() + blockHeight));
        QColor fill = mixed(theme.panel, theme.border, 0.7);
        if (operation.action == Action::Draw) {
            fill = mixed(mixed(theme.panel, theme.border, 0.4),
                         toQColor(frame.draws()[operation.draw].typicalColor()), 0.22);
            paintBars(painter, layout, box.adjusted(0, blockHeight + 2, 0, -2), moment, operation, theme);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(block.adjusted(0, 0, block.width() > 6 ? -2 : 0, 0), 4, 4);
        // A block with no room for its name has it in a tooltip.
        QStringList names{operationName(lesson, frame, operation)};
        if (operation.action == Action::Draw && operation.sorted.empty())
            names << meshName(lesson, frame, operation.draw);
        for (const double scale : {0.85, 0.72}) {
            const auto fitting = std::ranges::find_if(names, [&](const QString &name) {
                return block.width() > em() && widthOf(name, scaledFont(scale)) <= block.width() - 5;
            });
            if (fitting != names.end()) {
                drawLabel(painter, block.adjusted(0, 0, -2, 0), Qt::AlignCenter, *fitting, theme.text,
                          scaledFont(scale));
                break;
            }
        }
    }
    painter.setBrush(Qt::NoBrush);
    const double x = layout.xOf(static_cast<double>(moment.cursor.step) + 0.5);
    painter.setPen(QPen(theme.cursor, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(x, box.top() + 1), QPointF(x, box.bottom() - 1));
}

} // namespace zstep
