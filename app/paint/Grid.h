// Where a canvas's pixels fall on a drawing, and how to paint them as crisp cells with numbered axes.
#pragma once

#include "Theme.h"
#include "ViewSettings.h"

#include "Project.h"
#include "Viewpoint.h"
#include <QImage>

namespace zstep {

class Grid
{
public:
    /// Fits the canvas into `box`, then applies the viewport's zoom and pan.
    Grid(const Canvas &canvas, const QRectF &box, const Viewport &viewport);
    /// What is left of a view for the cells once the axes have their room.
    static QRectF boxIn(const QRectF &view, const Canvas &canvas);

    double cell() const { return m_cell; }
    double zoom() const { return m_zoom; }
    /// The part of the box that the canvas covers.
    const QRectF &frame() const { return m_frame; }
    const Region &visible() const { return m_visible; }
    QPointF toView(const glm::dvec2 &position) const
    {
        return m_origin + QPointF(position.x, position.y) * m_cell;
    }
    glm::dvec2 toCanvas(const QPointF &point) const
    {
        return glm::dvec2(point.x() - m_origin.x(), point.y() - m_origin.y()) / m_cell;
    }
    QRectF rectOf(Region region) const
    {
        return {toView({region.left, region.top}), toView({region.right, region.bottom})};
    }
    QRectF rectOf(Pixel pixel) const { return rectOf(Region::of(pixel)); }
    std::optional<Pixel> pixelAt(const QPointF &point) const;

    /// The viewport that zooms by `factor` about a point, which stays where it is.
    Viewport zoomedAt(const QPointF &point, double factor) const;
    Viewport pannedBy(const QPointF &offset) const;

    /// Fills each visible cell with `colorAt(pixel)`, called on any thread. The cost follows the drawing's
    /// size, not the canvas's.
    void paintCells(QPainter &painter, const auto &colorAt) const
    {
        const int stride = sampleStride(painter);
        QImage image((m_visible.width() + stride - 1) / stride, (m_visible.height() + stride - 1) / stride,
                     QImage::Format_RGB32);
        const std::span samples(reinterpret_cast<QRgb *>(image.bits()),
                                static_cast<std::size_t>(image.width()) * image.height());
        constexpr int rowsPerTask = 64;
        parallelFor(image.height(), rowsPerTask,
                    [&, width = image.width(), from = m_visible](std::size_t first, std::size_t end) {
                        for (auto y = static_cast<int>(first); y < static_cast<int>(end); ++y)
                            for (int x = 0; x < width; ++x)
                                samples[y * width + x] =
                                    0xff000000U | static_cast<QRgb>(colorAt(
                                                      Pixel{from.left + x * stride, from.top + y * stride}));
                    });
        paintImage(painter, image);
    }

    void forEachCell(const auto &visit) const
    {
        for (int y = m_visible.top; y < m_visible.bottom; ++y)
            for (int x = m_visible.left; x < m_visible.right; ++x)
                visit(Pixel{x, y});
    }

    /// The parts of a primitive's edges that are in view.
    QList<QLineF> edgesOf(std::span<const ScreenPoint> outline) const;
    // These two only when the cells are large enough.
    /// A line around some of the cells, for eyes that cannot tell their colour from the rest.
    void paintBorder(QPainter &painter, const std::function<bool(Pixel)> &inside) const;
    void paintLines(QPainter &painter, const QColor &color) const;
    void paintAxes(QPainter &painter, const Theme &theme, std::optional<Pixel> emphasised) const;

private:
    int sampleStride(const QPainter &painter) const;
    void paintImage(QPainter &painter, const QImage &image) const;

    QSizeF m_canvas;
    QRectF m_box;
    double m_zoom;
    double m_cell;
    QPointF m_origin;
    QRectF m_frame;
    Region m_visible;
};

} // namespace zstep
