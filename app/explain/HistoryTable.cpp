#include "HistoryTable.h"

#include "PixelStory.h"

namespace zstep {
namespace {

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
}

QStringList HistoryTable::headings()
{
    return {{}, Explain::tr("before"), Explain::tr("incoming"), Explain::tr("after"), Explain::tr("why")};
}

QString HistoryTable::heading(int column) const
{
    return column == What ? pixelName(m_pixel) : headings().value(column);
}

QString HistoryTable::text(const PixelEvent &event, int column) const
{
    switch (column) {
    case What:
        if (!event.isFragment())
            return event.action == Action::Clear ? Explain::tr("clear") : Explain::tr("present");
        return meshName(m_lesson, m_frame, event.primitive.draw) +
               (m_frame.draws()[event.primitive.draw].geometry->primitiveCount() == 1
                    ? QString()
                    : " #" + QString::number(event.primitive.index));
    case Before:
        return m_print(event.before.depth);
    case Incoming:
        return event.isFragment() ? m_print(event.depth) : QString();
    case After:
        return m_print(event.after.depth);
    default:
        return eventReason(m_frame, event);
    }
}

std::optional<Rgb> HistoryTable::swatch(const PixelEvent &event, int column)
{
    if (column == Before || column == After)
        return (column == Before ? event.before : event.after).color;
    return column == Incoming && event.isFragment() ? std::optional(toRgb(event.color)) : std::nullopt;
}

} // namespace zstep
