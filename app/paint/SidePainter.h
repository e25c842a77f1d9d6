// One row of the canvas seen from the side: its surfaces, and the depth buffer's profile so far.
#pragma once

#include "Theme.h"
#include "ViewSettings.h"

namespace zstep {

/// Columns run across and distance runs down, away from the eye.
class SideLayout
{
public:
    SideLayout(const Moment &moment, const QRectF &view, const Viewport &viewport,
               const std::optional<std::array<double, 2>> &depthRange);

    const QRectF &plot() const { return m_plot; }
    const Projection &projection() const { return m_projection; }
    double top() const { return m_top; }
    double bottom() const { return m_bottom; }
    double xOf(double column) const
    {
        return m_plot.left() + (column - m_firstColumn) / m_columns * m_plot.width();
    }
    double columnAt(double x) const
    {
        return m_firstColumn + (x - m_plot.left()) / m_plot.width() * m_columns;
    }
    double yOf(double distance) const
    {
        return m_plot.top() + std::clamp((distance - m_top) / (m_bottom - m_top), 0.0, 1.0) * m_plot.height();
    }
    double distanceAt(double y) const
    {
        return std::lerp(m_top, m_bottom, (y - m_plot.top()) / m_plot.height());
    }
    QPointF pointOf(const FragmentRecord &fragment) const
    {
        return {xOf(fragment.pixel.x + 0.5), yOf(m_projection.linearOf(fragment.linear))};
    }
    QPointF pointOf(const ClipPoint &corner) const
    {
        return {std::clamp(xOf(corner.x / corner.w), m_plot.left(), m_plot.right()), yOf(corner.distance)};
    }

private:
    Viewpoint m_projection;
    QRectF m_plot;
    double m_firstColumn;
    double m_columns;
    double m_top = 0; ///< Distances.
    double m_bottom = 1;
};

/// The moment must have its row's fragments. `handles` is the draw whose corners can be dragged, or null.
void paintSideView(QPainter &painter, const SideLayout &layout, const Lesson &lesson, const Sight &sight,
                   std::optional<Pixel> hover, const DrawCall *handles, const Theme &theme);

} // namespace zstep
