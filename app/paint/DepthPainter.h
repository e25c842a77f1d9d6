// The depth buffer as a heatmap, with its legend.
#pragma once

#include "Grid.h"

namespace zstep {

/// Turns stored depths into the numbers and colours shown. It holds still for a whole frame.
class DepthScale
{
public:
    /// For the sight's own moment, or for side A of its comparison.
    DepthScale(const Sight &sight, const ViewSettings &settings, const Moment *side = nullptr);

    /// The stored depth, or the distance that it stands for.
    double valueOf(DepthKey key) const { return valueOfDepth(m_format.decode(key)); }
    double nearEnd() const { return m_near; }
    double farEnd() const { return m_far; }
    /// 0 at the near end and 1 at the far one.
    double positionOf(DepthKey key) const { return (valueOf(key) - m_near) / (m_far - m_near); }

private:
    double valueOfDepth(double depth) const { return m_asDistance ? m_projection.distanceAt(depth) : depth; }

    DepthFormat m_format;
    Viewpoint m_projection;
    bool m_asDistance;
    double m_near;
    double m_far;
};

/// A grey that is on no part of the scale. On a dark theme it has to stand out from the scale's dark end.
QColor clearedColor(const Theme &theme);
/// The room that the legend takes at the right of the view.
double depthLegendWidth();
void paintDepthBuffer(QPainter &painter, const Grid &grid, const Moment &moment, const DepthScale &scale,
                      const Theme &theme);
/// They go over any marks. With a `leastSize`, in pixels, they are left out rather than set smaller.
void paintDepthNumbers(QPainter &painter, const Grid &grid, const Moment &moment, const DepthScale &scale,
                       int leastSize, const Theme &theme);
/// How large a cell must be for that.
double cellForNumbers(const Moment &moment, const DepthScale &scale, int size);
void paintDepthLegend(QPainter &painter, const Grid &grid, const DepthScale &scale, const Theme &theme);

} // namespace zstep
