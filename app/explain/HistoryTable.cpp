#include "HistoryTable.h"

#include "PixelStory.h"

namespace zstep {
namespace {

QString lossName(Loss loss)
{
    return loss == Loss::BeforeNear  ? Explain::tr("clipped: too near")
           : loss == Loss::BeyondFar ? Explain::tr("clipped: too far")
                                     : Explain::tr("culled");
}

QString stencilOf(const Frame &frame, const PixelEvent &event)
{
    QString value = QString::number(event.before.stencil);
    if (event.after.stencil != event.before.stencil)
        value += " → " + QString::number(event.after.stencil);
    else if (!event.isFragment() || !frame.draws()[event.primitive.draw].state.stencil)
        return {};
    return " · " + Explain::tr("stencil %1").arg(value);
}

std::vector<DepthKey> depthsIn(const PixelHistory &history)
{
    std::vector keys{history.initial.depth};
    for (const PixelEvent &event : history.events)
        keys.push_back(event.isFragment() ? event.depth : event.after.depth);
    return keys;
}

} // namespace

HistoryTable::HistoryTable(const Lesson &lesson, const Moment &moment)
    : m_lesson(lesson), m_frame(*moment.frame), m_pixel(moment.selected->pixel),
      m_print(moment.scene().canvas.format, depthsIn(*moment.selected), figuresFor(moment))
{
    const PixelHistory &history = *moment.selected;
    m_rows.reserve(history.events.size());
    for (const PixelEvent &event : history.events)
        m_rows.push_back({event});
    for (const Miss &miss : moment.witness ? std::span(moment.witness->misses()) : std::span<const Miss>()) {
        Row &row = m_rows.emplace_back();
        const PixelEvent *before = history.latest(miss.step);
        row.before = row.after = before ? before->after : history.initial;
        row.step = miss.step;
        row.primitive = miss.primitive;
        row.loss = miss.loss;
    }
    std::ranges::inplace_merge(m_rows, m_rows.begin() + std::ssize(history.events), {}, &Row::step);
}

qsizetype HistoryTable::latest(std::int64_t step) const
{
    return std::ranges::upper_bound(m_rows, step, {}, &Row::step) - m_rows.begin() - 1;
}

QStringList HistoryTable::headings()
{
    return {{}, Explain::tr("before"), Explain::tr("incoming"), Explain::tr("after"), Explain::tr("why")};
}

QString HistoryTable::heading(int column) const
{
    return column == What ? pixelName(m_pixel) : headings().value(column);
}

QString HistoryTable::text(const Row &event, int column) const
{
    switch (column) {
    case What:
        if (!event.isFragment())
            return event.action == Action::Clear ? Explain::tr("clear") : Explain::tr("present");
        return m_frame.draws()[event.primitive.draw].geometry->primitiveCount() == 1
                   ? meshName(m_lesson, m_frame, event.primitive.draw)
                   : primitiveName(m_lesson, m_frame, event.primitive);
    case Before:
        return m_print(event.before.depth);
    case Incoming:
        return event.isFragment() && !event.loss ? m_print(event.depth) : QString();
    case After:
        return m_print(event.after.depth);
    default:
        return event.loss ? "✗ " + lossName(*event.loss)
                          : eventReason(m_frame, event) + stencilOf(m_frame, event);
    }
}

std::optional<Rgb> HistoryTable::swatch(const Row &event, int column)
{
    if (column == Before || column == After)
        return (column == Before ? event.before : event.after).color;
    return column == Incoming && event.isFragment() && !event.loss ? std::optional(toRgb(event.color))
                                                                   : std::nullopt;
}

} // namespace zstep
