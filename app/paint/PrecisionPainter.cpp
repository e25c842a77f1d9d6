#include "PrecisionPainter.h"

#include <QLocale>

namespace zstep {
namespace {

void paintCounts(QPainter &painter, const QRectF &box, const Moment &moment, const Theme &theme)
{
    const Canvas &canvas = moment.scene().canvas;
    const qint64 pixels = qint64{canvas.width} * canvas.height;
    const auto size = [](qint64 bytes) {
        return QLocale().formattedDataSize(bytes, 2, QLocale::DataSizeSIFormat);
    };
    const bool allTriangles = std::ranges::all_of(moment.scene().meshes, [](const Mesh &mesh) {
        return mesh.geometry->triangles.size() == mesh.geometry->primitiveCount();
    });
    std::vector<std::pair<QString, QString>> rows{
        {allTriangles ? Paint::tr("Triangles") : Paint::tr("Primitives"),
         wholeNumber(moment.frame->primitiveCount())},
        {Paint::tr("Fragments"), wholeNumber(moment.frame->fragmentCount())},
        {Paint::tr("Tested so far"), wholeNumber(moment.stop.tested())},
        {Paint::tr("Passed"), wholeNumber(moment.snapshot->passed)},
        {Paint::tr("Rejected"), wholeNumber(moment.stop.tested() - moment.snapshot->passed)},
        {Paint::tr("Wrong pixels"), moment.truth ? wholeNumber(moment.wrongPixels) : "…"},
        {Paint::tr("Depth memory"), size(pixels * canvas.format.bytesPerPixel())},
        {Paint::tr("Colour memory"), size(pixels * (moment.scene().doubleBuffered() ? 8 : 4))}};
    std::int64_t comparisons = 0;
    for (const Operation &operation : moment.frame->operations())
        comparisons += operation.sortCost.comparisons;
    if (comparisons > 0)
        rows.emplace_back(Paint::tr("Sort comparisons"), wholeNumber(comparisons));

    QRectF line(box.topLeft(),
                QSizeF(box.width(), std::min(em() * 1.6, box.height() / static_cast<double>(rows.size()))));
    for (const auto &[name, value] : rows) {
        drawFitted(painter, line.adjusted(0, 0, -widthOf(value, scaledFont(0.88)) - em() / 3, 0),
                   Qt::AlignVCenter, name, theme.muted, 0.88);
        drawLabel(painter, line, Qt::AlignRight | Qt::AlignVCenter, value, theme.text, scaledFont(0.88));
        line.translate(0, line.height());
    }
}

void paintPlot(QPainter &painter, const QRectF &box, double titleRoom, const Sight &sight, const Theme &theme)
{
    const Moment &moment = sight.moment;
    const Viewpoint projection(moment.scene(), moment.cursor.frame);
    const DepthFormat format = moment.scene().canvas.format;
    const QFont font = scaledFont(0.8);
    const QRectF plot = box.adjusted(em() * 2.6, em() * 1.5, -em() * 0.6, -em() * 4.9);
    const double nearDepth = projection.depthAt(projection.nearPlane);
    const double farDepth = projection.depthAt(projection.farPlane);
    const double low = std::min(nearDepth, farDepth);
    const double high = std::max(nearDepth, farDepth);
    // With the planes far apart, an even axis would squeeze the whole curve into its first pixel.
    const bool logarithmic = projection.perspective() && projection.farPlane > 200 * projection.nearPlane;
    const auto warp = [&](double distance) { return logarithmic ? std::log(distance) : distance; };
    const double from = warp(projection.nearPlane);
    const double to = warp(projection.farPlane);
    const auto xOf = [&](double distance) {
        return plot.left() + (warp(distance) - from) / (to - from) * plot.width();
    };
    const auto pointAt = [&](double distance) {
        return QPointF(xOf(distance),
                       plot.bottom() - (format.decode(toKey(format, projection.depthAt(distance))) - low) /
                                           (high - low) * plot.height());
    };

    painter.fillRect(plot, theme.inset);
    QPolygonF curve;
    const int samples = static_cast<int>(plot.width() * 2);
    for (int sample = 0; sample <= samples; ++sample) {
        const double warped = std::lerp(from, to, static_cast<double>(sample) / std::max(samples, 1));
        curve << pointAt(logarithmic ? std::exp(warped) : warped);
    }
    painter.setPen(QPen(theme.accent, 1.6));
    painter.drawPolyline(curve);

    // A tick wherever the stored value changes; where there are too many, evenly chosen ones.
    const DepthKey lowKey = toKey(format, low);
    const std::int64_t steps = std::int64_t{toKey(format, high)} - lowKey;
    const std::int64_t every = steps / (format.isFloat() ? 1024 : 64) + 1;
    for (std::int64_t step = 0; step < steps; step += every) {
        const auto key = static_cast<DepthKey>(lowKey + step);
        const double x = xOf(projection.distanceAt((format.decode(key) + format.decode(key + 1)) / 2));
        painter.fillRect(
            QRectF(std::clamp(x, plot.left(), plot.right()) - 0.4, plot.bottom() + 1, 0.8, em() * 0.45),
            theme.muted);
    }

    drawLabel(painter, {plot.left() - 4, plot.top(), 0, 0}, Qt::AlignRight | Qt::AlignVCenter,
              decimal(std::round(high * 1e9) / 1e9), theme.muted, font);
    drawLabel(painter, {plot.left() - 4, plot.bottom(), 0, 0}, Qt::AlignRight | Qt::AlignVCenter,
              decimal(std::round(low * 1e9) / 1e9), theme.muted, font);
    const QRectF under(plot.left(), plot.bottom() + em() * 0.5, plot.width(), em() * 1.1);
    drawLabel(painter, under, Qt::AlignLeft, decimal(projection.nearPlane), theme.muted, font);
    drawLabel(painter, under.translated(0, em() * 0.85), Qt::AlignHCenter,
              logarithmic ? Paint::tr("distance (log scale)") : Paint::tr("distance"), theme.muted, font);
    drawLabel(painter, under, Qt::AlignRight, decimal(projection.farPlane), theme.muted, font);
    drawFitted(painter, {box.topLeft(), QSizeF(titleRoom, em())}, Qt::AlignTop,
               every == 1 ? Paint::tr("Stored depth; a tick for each step")
                          : Paint::tr("Stored depth; a tick every %1 steps").arg(wholeNumber(every)),
               theme.muted, 0.8);

    QString caption = Paint::tr("No surface is selected, so no step is measured.");
    if (const PixelEvent *event = sight.focusedFragment()) {
        const double distance = projection.linearOf(event->linear);
        painter.setPen(QPen(theme.cursor, em() * 0.65, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(pointAt(distance));
        caption = Paint::tr("At distance %1, one step spans %2.")
                      .arg(decimal(distance), decimal(depthStepAt(projection, format, distance), 2));
    }
    drawLabel(painter, box, Qt::AlignBottom | Qt::TextWordWrap, caption, theme.text, scaledFont(0.88));
}

} // namespace

void paintPrecision(QPainter &painter, const QRectF &view, const Sight &sight, const Theme &theme)
{
    // Without perspective the curve is a straight line, and only an unusual format has anything to show.
    if (!viewpointOf(*sight.moment.frame).perspective() &&
        sight.moment.scene().canvas.format == DepthFormat())
        return paintCounts(painter,
                           {view.topLeft(), QSizeF(std::min(em() * 18, view.width()), view.height())},
                           sight.moment, theme);
    const double countsWidth = std::min(em() * 13.5, view.width() * 0.48);
    paintPlot(painter, view.adjusted(0, 0, -countsWidth - em(), 0), view.width(), sight, theme);
    paintCounts(painter, view.adjusted(view.width() - countsWidth, em() * 1.3, 0, 0), sight.moment, theme);
}

} // namespace zstep
