// The timeline: a block for each command, and under them the passes and rejections so far.
#pragma once

#include "Theme.h"

namespace zstep {

/// Gives each operation a stretch of the strip. Draws share theirs by steps, and every command can be hit.
class TimelineLayout
{
public:
    /// With `evenly`, draws get equal stretches, which tell nothing of their sizes.
    TimelineLayout(const Frame &frame, const QRectF &box, bool evenly);

    const QRectF &box() const { return m_box; }
    /// Where a step begins; fractions lie within it.
    double xOf(double step) const;
    std::int64_t stepAt(double x) const;

private:
    const Frame &m_frame;
    QRectF m_box;
    std::vector<double> m_edges; ///< Of the operations, from the first one's left to the last one's right.
};

void paintTimeline(QPainter &painter, const TimelineLayout &layout, const Lesson &lesson,
                   const Moment &moment, const Theme &theme);

} // namespace zstep
