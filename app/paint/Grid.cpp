#include "Grid.h"
#include <QPaintEngine>

namespace zstep {
namespace {

/// The smallest of 1, 2, 5, 10, 20, … that is at least this.
int roundInterval(double least)
{
    for (int power = 1;; power *= 10)
        for (const int figure : {1, 2, 5})
            if (figure * power >= least)
                return figure * power;
}

bool isVector(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Pdf ||
           painter.paintEngine()->type() == QPaintEngine::SVG;
}

QFont axisFont()
{
    return scaledFont(0.78);
}

} // namespace

QRectF Grid::boxIn(const QRectF &view, const Canvas &canvas)
{
    return view.adjusted(
        std::ceil(QFontMetricsF(axisFont()).horizontalAdvance(QString::number(canvas.height))) + 5,
        std::round(em() * 1.15), -1, -1);
}

Grid::Grid(const Canvas &canvas, const QRectF &box, const Viewport &viewport)
    : m_canvas(canvas.width, canvas.height), m_box(box), m_zoom(viewport.zoom)
{
    m_cell = std::max(std::min(box.width() / canvas.width, box.height() / canvas.height), 0.001);
    QPointF centre = viewport.centre;
    if (const Region crop = viewport.crop.value_or(Region()).within(canvas.region()); !crop.empty()) {
        m_zoom = std::max(std::min(box.width() / crop.width(), box.height() / crop.height()) / m_cell, 1.0);
        centre = {(crop.left + crop.right) / 2.0 / canvas.width,
                  (crop.top + crop.bottom) / 2.0 / canvas.height};
    }
    m_cell *= m_zoom;
    // Whole device pixels keep every cell the same size.
    constexpr double smallestWholeCell = 6;
    if (m_cell >= smallestWholeCell)
        m_cell = std::floor(m_cell);

    const auto place = [&](double start, double room, double cells, double middle) {
        const double size = cells * m_cell;
        return std::round(size <= room
                              ? start + (room - size) / 2
                              : std::clamp(start + room / 2 - middle * size, start + room - size, start));
    };
    m_origin = {place(box.left(), box.width(), canvas.width, centre.x()),
                place(box.top(), box.height(), canvas.height, centre.y())};
    m_frame = rectOf(canvas.region()) & box;
    const glm::dvec2 from = glm::floor(toCanvas(m_frame.topLeft()));
    const glm::dvec2 to = glm::ceil(toCanvas(m_frame.bottomRight()));
    if (!m_frame.isEmpty())
        m_visible = Region{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x),
                           static_cast<int>(to.y)}
                        .within(canvas.region());
}

std::optional<Pixel> Grid::pixelAt(const QPointF &point) const
{
    const glm::dvec2 at = glm::floor(toCanvas(point));
    const Pixel pixel{static_cast<int>(at.x), static_cast<int>(at.y)};
    return m_frame.contains(point) && m_visible.contains(pixel) ? std::optional(pixel) : std::nullopt;
}

Viewport Grid::zoomedAt(const QPointF &point, double factor) const
{
    const double largestCell = em() * 10;
    const double zoom = std::max(1.0, m_zoom * std::min(factor, largestCell / m_cell));
    const glm::dvec2 anchor = toCanvas(point);
    const QPointF offset = (m_box.center() - point) / (m_cell * zoom / m_zoom);
    return {zoom, {(anchor.x + offset.x()) / m_canvas.width(), (anchor.y + offset.y()) / m_canvas.height()}};
}

Viewport Grid::pannedBy(const QPointF &offset) const
{
    const glm::dvec2 centre = toCanvas(m_box.center() - offset);
    return {m_zoom, {centre.x / m_canvas.width(), centre.y / m_canvas.height()}};
}

/// Up to two samples for each device pixel, each way, so that thin lines survive in a shrunken picture.
int Grid::sampleStride(const QPainter &painter) const
{
    constexpr double mostSamples = 700'000;
    const double forBudget =
        std::sqrt(static_cast<double>(m_visible.width()) * m_visible.height() / mostSamples);
    const double perDevicePixel = 1 / (m_cell * (isVector(painter) ? 2 : painter.deviceTransform().m11()));
    return static_cast<int>(std::max(
        {1.0, std::ceil(perDevicePixel / 2), std::min(std::ceil(forBudget), std::floor(perDevicePixel))}));
}

void Grid::paintImage(QPainter &painter, const QImage &image) const
{
    painter.save();
    painter.setClipRect(m_frame, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    constexpr int mostVectorCells = 128 * 128;
    if (isVector(painter) && image.size() == QSize(m_visible.width(), m_visible.height()) &&
        image.width() * image.height() <= mostVectorCells) {
        // A viewer would blur an enlarged image. Each run reaches under the next, so that no seams show.
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0, end = 1; x < image.width(); x = end++) {
                while (end < image.width() && image.pixel(end, y) == image.pixel(x, y))
                    ++end;
                const Region run{m_visible.left + x, m_visible.top + y, m_visible.left + end,
                                 m_visible.top + y + 1};
                painter.fillRect(rectOf(run).adjusted(0, 0, 1, 1) & m_frame, image.pixelColor(x, y));
            }
        }
        painter.restore();
        return;
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_cell * painter.deviceTransform().m11() < 1);
    painter.drawImage(rectOf(m_visible), image);
    painter.restore();
}

QList<QLineF> Grid::edgesOf(std::span<const ScreenPoint> outline) const
{
    QList<QLineF> edges;
    for (std::size_t corner = 0; corner < (outline.size() == 2 ? 1 : outline.size()); ++corner) {
        const QLineF edge(toView(outline[corner].at.inPixels()),
                          toView(outline[(corner + 1) % outline.size()].at.inPixels()));
        // The stretch of the edge that lies between each pair of the frame's sides.
        double from = 0;
        double to = 1;
        const auto keepBetween = [&](double start, double run, double low, double high) {
            if (run != 0) {
                from = std::max(from, ((run > 0 ? low : high) - start) / run);
                to = std::min(to, ((run > 0 ? high : low) - start) / run);
            } else if (start < low || start > high) {
                to = -1;
            }
        };
        keepBetween(edge.x1(), edge.dx(), m_frame.left(), m_frame.right());
        keepBetween(edge.y1(), edge.dy(), m_frame.top(), m_frame.bottom());
        if (from <= to)
            edges << QLineF(edge.pointAt(from), edge.pointAt(to));
    }
    return edges;
}

void Grid::paintBorder(QPainter &painter, const std::function<bool(Pixel)> &inside) const
{
    constexpr double smallestBorderedCell = 3;
    if (m_cell < smallestBorderedCell)
        return;
    QList<QLineF> sides;
    forEachCell([&](Pixel pixel) {
        const QRectF cell = rectOf(pixel) & m_frame;
        if (pixel.x > m_visible.left && inside(pixel) != inside({pixel.x - 1, pixel.y}))
            sides << QLineF(cell.topLeft(), cell.bottomLeft());
        if (pixel.y > m_visible.top && inside(pixel) != inside({pixel.x, pixel.y - 1}))
            sides << QLineF(cell.topLeft(), cell.topRight());
    });
    paintHaloed(painter, sides, QPen(Qt::white, m_cell < em() ? 0.8 : 1.2));
}

void Grid::paintLines(QPainter &painter, const QColor &color) const
{
    constexpr double smallestGriddedCell = 8;
    if (m_cell < smallestGriddedCell)
        return;
    // Whole device pixels keep the lines sharp at any scale.
    const double scale = isVector(painter) ? 1 : painter.deviceTransform().m11();
    const double width = std::max(std::floor(scale), 1.0) / scale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = m_visible.left + 1; x < m_visible.right; ++x)
        painter.fillRect(QRectF(toView({x, 0}).x(), m_frame.top(), width, m_frame.height()), color);
    for (int y = m_visible.top + 1; y < m_visible.bottom; ++y)
        painter.fillRect(QRectF(m_frame.left(), toView({0, y}).y(), m_frame.width(), width), color);
    painter.restore();
}

void Grid::paintAxes(QPainter &painter, const Theme &theme, std::optional<Pixel> emphasised) const
{
    const QFont font = axisFont();
    QFont bold = font;
    bold.setBold(true);
    const QFontMetricsF metrics(font);
    const auto number = [&](int from, int to, double room, std::optional<int> special, const auto &label) {
        const int interval = roundInterval(room / m_cell);
        if (special && *special >= from && *special < to)
            label(*special, theme.accent, bold);
        for (int i = (from + interval - 1) / interval * interval; i < to; i += interval)
            if (!special || std::abs(i - *special) * m_cell >= room)
                label(i, theme.muted, font);
    };
    const double gap = m_cell < em() * 1.5 ? em() * 0.7 : em() * 0.3;
    number(m_visible.left, m_visible.right, metrics.horizontalAdvance(QString::number(m_visible.right)) + gap,
           emphasised ? std::optional(emphasised->x) : std::nullopt,
           [&](int x, const QColor &color, const QFont &face) {
               if (const double centre = toView({x + 0.5, 0}).x();
                   centre >= m_frame.left() && centre <= m_frame.right() - (m_cell < em() ? em() / 2 : 0))
                   drawLabel(painter, {centre, m_frame.top() - 1, 0, 0}, Qt::AlignHCenter | Qt::AlignBottom,
                             QString::number(x), color, face);
           });
    number(m_visible.top, m_visible.bottom, font.pixelSize() + gap,
           emphasised ? std::optional(emphasised->y) : std::nullopt,
           [&](int y, const QColor &color, const QFont &face) {
               if (const double centre = toView({0, y + 0.5}).y();
                   centre >= m_frame.top() && centre <= m_frame.bottom() - em() / 4)
                   drawLabel(painter, {m_frame.left() - 4, centre, 0, 0}, Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(y), color, face);
           });
}

} // namespace zstep
