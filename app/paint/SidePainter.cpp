#include "SidePainter.h"

#include "Marks.h"

namespace zstep {
namespace {

constexpr int scaleIntervals = 4;

QFont labelFont()
{
    return scaledFont(0.82);
}

void paintScale(QPainter &painter, const SideLayout &layout, const Moment &moment, const Theme &theme)
{
    const QRectF &plot = layout.plot();
    for (int tick = 0; tick <= scaleIntervals; ++tick) {
        const double distance =
            std::lerp(layout.top(), layout.bottom(), static_cast<double>(tick) / scaleIntervals);
        const double y = std::round(layout.yOf(distance));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.window);
        drawLabel(painter, {plot.left() - 5, y, 0, 0}, Qt::AlignRight | Qt::AlignVCenter,
                  decimal(std::round(distance * 1e9) / 1e9, 4), theme.muted, labelFont());
    }
    const QRectF header(plot.left(), plot.top() - em() * 1.6, plot.width(), em() * 1.2);
    const QString title =
        moment.scene().camera ? Paint::tr("Row %1, by distance") : Paint::tr("Row %1, by depth");
    drawLabel(painter, header, Qt::AlignVCenter, title.arg(moment.row), theme.muted, labelFont());
    drawLabel(painter, header, Qt::AlignRight | Qt::AlignVCenter, Paint::tr("the eye looks down ↓"),
              theme.muted, labelFont());
    drawLabel(
        painter, {plot.left(), plot.bottom() + em() * 0.3, plot.width(), em() * 1.2}, Qt::AlignCenter,
        (moment.scene().usesDepth() ? "━ " + Paint::tr("the depth buffer so far") + "     " : QString()) +
            Paint::tr("pale: not drawn yet"),
        theme.muted, labelFont());
}

/// Each primitive is a straight piece across its span, or under perspective a gentle curve.
void paintSurfaces(QPainter &painter, const SideLayout &layout, const Lesson &lesson, const Moment &moment,
                   const Theme &theme)
{
    const auto &fragments = *moment.rowFragments;
    const double half = (layout.xOf(1) - layout.xOf(0)) / 2;
    const auto stride = static_cast<std::size_t>(std::max(1.0, 12 / half));
    std::vector<std::optional<QPointF>> ends(moment.frame->draws().size());
    // A crowded row is painted without smoothing, which is many times as fast.
    const bool crowded = fragments.size() > 1500;
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    for (std::size_t first = 0, end = 1; first < fragments.size(); first = end++) {
        const bool done = fragments[first].step <= moment.cursor.step;
        while (end < fragments.size() && fragments[end].primitive == fragments[first].primitive &&
               (fragments[end].step <= moment.cursor.step) == done)
            ++end;
        QPolygonF line;
        for (std::size_t i = first; i < end; i = std::min(i + stride, std::max(i + 1, end - 1)))
            line << layout.pointOf(fragments[i]);
        const auto outwards = [&](const QPointF &from, const QPointF &to, double side) {
            return to +
                   QPointF(side, from.x() == to.x() ? 0 : (to.y() - from.y()) / (to.x() - from.x()) * side);
        };
        const QPointF before = outwards(line.value(1, line.front()), line.front(), -std::max(half, 0.5));
        line << outwards(line.value(line.size() - 2, line.back()), line.back(), std::max(half, 0.5));
        line.prepend(before);

        QColor color = toQColor(fragments[(first + end) / 2].color);
        if (std::abs(color.lightness() - theme.panel.lightness()) < 50)
            color = mixed(color, theme.text, 0.3);
        painter.setPen(QPen(done ? color : mixed(theme.panel, color, 0.35),
                            crowded ? 1 : em() * (half > 2 ? 0.42 : 0.25), Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(line);
        // A mesh that is drawn twice is named once.
        const auto &draws = moment.frame->draws();
        auto &rightmost =
            ends[std::ranges::find(draws, draws[fragments[first].primitive.draw].name, &DrawCall::name) -
                 draws.begin()];
        if (!rightmost || line.back().x() > rightmost->x())
            rightmost = line.back();
    }
    painter.setRenderHint(QPainter::Antialiasing);

    std::vector<QRectF> taken;
    for (std::uint32_t draw = 0; draw < ends.size() && ends.size() <= 12; ++draw) {
        if (!ends[draw])
            continue;
        const QString name = meshName(lesson, *moment.frame, draw);
        QRectF box(*ends[draw] + QPointF(4, -em() * 1.25),
                   QSizeF(QFontMetricsF(labelFont()).horizontalAdvance(name), em()));
        box.moveRight(std::min(box.right(), layout.plot().right() - 2));
        box.moveTop(std::max(box.top(), layout.plot().top()));
        while (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(box); }))
            box.translate(0, em() * 0.8);
        drawLabel(painter, taken.emplace_back(box), Qt::AlignVCenter, name, theme.muted, labelFont());
    }
}

void paintProfile(QPainter &painter, const SideLayout &layout, const Moment &moment, const Theme &theme)
{
    const Canvas &canvas = moment.scene().canvas;
    QPolygonF line;
    for (int x = std::max(0, static_cast<int>(layout.columnAt(layout.plot().left())));
         x < canvas.width && layout.xOf(x) < layout.plot().right(); ++x) {
        const double y = layout.yOf(layout.projection().distanceAt(
            canvas.format.decode(moment.buffers().at(Layer::Depth, {x, moment.row}))));
        if (line.isEmpty() || std::abs(line.back().y() - y) > 0.3)
            line << QPointF(layout.xOf(x), line.isEmpty() ? y : line.back().y()) << QPointF(layout.xOf(x), y);
    }
    line << QPointF(layout.xOf(canvas.width), line.isEmpty() ? 0 : line.back().y());
    painter.setPen(QPen(theme.text, line.size() > 200 ? 1 : 1.6));
    painter.drawPolyline(line);
}

void paintRay(QPainter &painter, const SideLayout &layout, const Sight &sight, const Theme &theme)
{
    const Moment &moment = sight.moment;
    const auto focus = sight.focus();
    if (!focus || focus->y != moment.row)
        return;
    const PixelEvent *event = sight.focusedFragment();
    const QPointF hit =
        event ? layout.pointOf(*event) : QPointF(layout.xOf(focus->x + 0.5), layout.plot().bottom());
    painter.setPen(QPen(theme.cursor, 2.5));
    painter.drawLine(QPointF(hit.x(), layout.plot().top() - 4), hit);
    if (event && event->outcome != Outcome::Pass)
        drawCross(painter, hit + QPointF(0, em() * 0.8), em() * 0.28, QPen(theme.rejected, 2));
    else if (event)
        drawLabel(painter, {hit + QPointF(0, em() * 0.9), QSizeF()}, Qt::AlignCenter, "✓", theme.accent,
                  scaledFont(1, true));
}

} // namespace

SideLayout::SideLayout(const Moment &moment, const QRectF &view, const Viewport &viewport,
                       const std::optional<std::array<double, 2>> &depthRange)
    : m_projection(moment.scene(), moment.cursor.frame),
      m_plot(view.adjusted(em() * 2.9, em() * 1.8, -em() * 0.5, -em() * 1.6)),
      m_columns(moment.scene().canvas.width / viewport.zoom)
{
    const double width = moment.scene().canvas.width;
    m_firstColumn = std::clamp(viewport.centre.x() * width - m_columns / 2, 0.0, width - m_columns);
    if (viewport.crop) {
        m_firstColumn = viewport.crop->left;
        m_columns = viewport.crop->width();
    }
    if (!moment.scene().camera) {
        if (depthRange && (*depthRange)[0] != (*depthRange)[1])
            std::tie(m_top, m_bottom) = std::minmax((*depthRange)[0], (*depthRange)[1]);
        if (moment.scene().nearer() == Nearer::Greater)
            std::swap(m_top, m_bottom);
        return;
    }
    m_top = m_projection.farPlane;
    m_bottom = m_projection.nearPlane;
    for (const FragmentRecord &fragment : *moment.rowFragments) {
        m_top = std::min(m_top, m_projection.linearOf(fragment.linear));
        m_bottom = std::max(m_bottom, m_projection.linearOf(fragment.linear));
    }
    if (m_top > m_bottom)
        std::swap(m_top, m_bottom);
    const double margin = std::max((m_bottom - m_top) * 0.15, std::abs(m_bottom) * 0.005 + 1e-9);
    m_top = m_projection.perspective() ? std::max(m_top - margin, 0.0) : m_top - margin;
    m_bottom += margin;
    // Widen to four intervals of a round size.
    const double power = std::pow(10, std::floor(std::log10((m_bottom - m_top) / scaleIntervals)));
    for (const double figure : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0}) {
        const double top = std::floor(m_top / (power / 2)) * (power / 2);
        if (top + scaleIntervals * figure * power >= m_bottom) {
            m_top = top;
            m_bottom = top + scaleIntervals * figure * power;
            break;
        }
    }
}

void paintSideView(QPainter &painter, const SideLayout &layout, const Lesson &lesson, const Sight &sight,
                   std::optional<Pixel> hover, const DrawCall *handles, const Theme &theme)
{
    paintScale(painter, layout, sight.moment, theme);
    painter.save();
    painter.setClipRect(layout.plot().adjusted(0, -5, 0, 5), Qt::IntersectClip);
    if (hover) {
        const double x = layout.xOf(hover->x);
        painter.fillRect(QRectF(x, layout.plot().top(), std::max(layout.xOf(hover->x + 1) - x, 1.5),
                                layout.plot().height()),
                         mixed(theme.panel, theme.border, 0.5));
    }
    paintSurfaces(painter, layout, lesson, sight.moment, theme);
    paintProfile(painter, layout, sight.moment, theme);
    painter.restore();
    paintRay(painter, layout, sight, theme);
    for (std::size_t vertex = 0; handles && vertex < handles->geometry->positions.size(); ++vertex)
        if (const ClipPoint corner = handles->clipPoint(handles->geometry->positions[vertex]); corner.w > 0)
            paintHandle(painter, layout.pointOf(corner), toQColor(handles->typicalColor()));
}

} // namespace zstep
