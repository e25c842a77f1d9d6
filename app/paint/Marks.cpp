#include "Marks.h"

#include "Handles.h"
#include "Wording.h"
#include <QPainterPath>

namespace zstep {
namespace {

const QColor halo(0, 0, 0, 200);

/// A ring around a pixel, large enough to find even where the pixel is tiny.
void ring(QPainter &painter, const Grid &grid, Pixel pixel, const QColor &color, double width)
{
    width *= std::max(em() / 16, 1.0);
    const double grow = std::max(0.0, em() * 0.4 - grid.cell() / 2);
    const QRectF box = grid.rectOf(pixel).adjusted(-grow, -grow, grow + 0.5, grow + 0.5);
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 210), width + 2.2), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box, 2, 2);
    }
}

void paintHorizons(QPainter &painter, const Grid &grid, const Horizon &horizon, const Theme &theme)
{
    for (const bool upper : {true, false}) {
        QPolygonF line;
        for (int x = grid.visible().left; x < grid.visible().right; ++x)
            if (horizon.top[x] <= horizon.bottom[x])
                line << grid.toView({x + 0.5, upper ? horizon.top[x] : horizon.bottom[x] + 1});
        if (line.isEmpty())
            return;
        const QColor color = upper ? theme.cursor : QColor(0xff7ad9);
        for (const QPen &pen : {QPen(halo, 4), QPen(color, 2.2, upper ? Qt::SolidLine : Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawPolyline(line.translated(0, upper ? -1.5 : 1.5));
        }
        const QString name = upper ? "━ " + Paint::tr("upper horizon") : "┅ " + Paint::tr("lower horizon");
        const QFont font = scaledFont(0.85);
        const QRectF box =
            QFontMetricsF(font).boundingRect(grid.frame().adjusted(6, 4, 0, -4),
                                             Qt::AlignLeft | (upper ? Qt::AlignTop : Qt::AlignBottom), name);
        painter.fillRect(box.adjusted(-3, 0, 3, 0), halo);
        drawLabel(painter, box, Qt::AlignLeft, name, color, font);
    }
}

void paintHandles(QPainter &painter, const Grid &grid, const Frame &frame)
{
    for (const DrawCall &draw : frame.draws()) {
        if (!hasHandles(frame, draw))
            continue;
        for (const glm::dvec3 &position : draw.geometry->positions)
            if (const ClipPoint point = draw.clipPoint(position); hasPlaceOnScreen(point))
                paintHandle(painter, grid.toView(glm::dvec2(point.x, point.y) / point.w),
                            toQColor(draw.typicalColor()));
    }
}

} // namespace

Marks Marks::of(const Still &still)
{
    Marks marks{.hover = still.hover, .picked = still.picked, .handles = still.handles};
    const Page *page = still.page;
    if (!page)
        return marks;
    marks.outlineWholeDraw = still.sight->concealed && !page->at.pixel && !page->at.triangle;
    if (page->grid)
        marks.askedRegion = page->gridRegion();
    if (still.sight->question && !still.sight->concealed &&
        (page->pickAll || (page->pickOne && !still.foundOne)))
        marks.answers = std::get<std::vector<Pixel>>(still.sight->question->rightAnswer());
    return marks;
}

void paintHandle(QPainter &painter, const QPointF &centre, const QColor &color)
{
    const double radius = em() * 0.32;
    painter.setBrush(color);
    for (const QPen &pen : {QPen(halo, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    }
    painter.setBrush(Qt::NoBrush);
}

void paintOutline(QPainter &painter, const Grid &grid, const DrawCall &draw, std::size_t index, Outline style)
{
    const Primitive primitive = assemble(draw, index);
    if (primitive.fate == Fate::ClippedAway)
        return;
    const QList<QLineF> edges = grid.edgesOf(primitive.outline());
    const bool dashed = style == Outline::BoldShowingFate && primitive.fate != Fate::Kept;
    if (style != Outline::Thin)
        return paintHaloed(painter, edges,
                           QPen(Qt::white, 1.3 * std::max(em() / 14, 1.0),
                                dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
    painter.setPen(QPen(Qt::white, 0));
    painter.drawLines(edges);
}

void paintNameTags(QPainter &painter, const Grid &grid, const Lesson &lesson, const Moment &moment)
{
    const QFont font = scaledFont(0.8, true);
    std::vector<QRectF> taken;
    for (const NameTag &tag : moment.facts->nameTags) {
        const QString name = meshName(lesson, *moment.frame, tag.draw);
        QRectF box(0, 0, widthOf(name, font) + em() * 0.5, em() * 1.1);
        const QRectF room =
            grid.frame().adjusted(box.width() / 2, box.height() / 2, -box.width() / 2, -box.height() / 2);
        if (tag.step > moment.cursor.step || !grid.visible().contains(tag.pixel) ||
            room.width() < box.width() || room.height() < em() * 3)
            continue;
        const QPointF centre = grid.rectOf(tag.pixel).center();
        box.moveCenter({std::clamp(centre.x(), room.left(), room.right()),
                        std::clamp(centre.y(), room.top(), room.bottom())});
        if (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(box); }))
            continue;
        const QColor color = toQColor(moment.buffers().at(Layer::Render, tag.pixel));
        // Round ends keep it from being taken for pixels, where it reaches past its mesh.
        QPainterPath pill;
        pill.addRoundedRect(taken.emplace_back(box), em() / 2, em() / 2);
        painter.fillPath(pill, color);
        drawLabel(painter, box, Qt::AlignCenter, name, inkOn(color), font);
    }
}

void paintGeometryMarks(QPainter &painter, const Grid &grid, const Sight &sight, const Marks &marks,
                        const Theme &theme)
{
    const Frame &frame = *sight.moment.frame;
    const Stop &stop = sight.asked ? *sight.asked : sight.moment.stop;
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    if (stop.primitive) {
        const DrawCall &draw = frame.draws()[stop.primitive->draw];
        constexpr std::size_t mostOutlines = 64;
        const bool all =
            sight.asked && marks.outlineWholeDraw && draw.geometry->primitiveCount() <= mostOutlines;
        if (const Horizon *horizon = draw.horizons.facing(stop.primitive->index))
            paintHorizons(painter, grid, *horizon, theme);
        for (std::size_t index = all ? 0 : stop.primitive->index; index <= stop.primitive->index; ++index) {
            // A culled triangle's dashes would answer a question about its fate.
            paintOutline(painter, grid, draw, index, sight.asked ? Outline::Bold : Outline::BoldShowingFate);
        }
        // Whether a centre is inside the outline is what decides coverage.
        if (constexpr double smallestDottedCell = 12;
            grid.cell() >= smallestDottedCell && sight.asked && !stop.pixel)
            grid.forEachCell([&](Pixel pixel) {
                const QRectF dot(grid.rectOf(pixel).center() - QPointF(0.5, 0.5), QSizeF(2, 2));
                painter.fillRect(dot.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, 90));
                painter.fillRect(dot, QColor(0xd0d0d0));
            });
    }
    painter.restore();
    if (marks.handles)
        paintHandles(painter, grid, frame);
}

void paintPixelMarks(QPainter &painter, const Grid &grid, const Sight &sight, const Marks &marks,
                     const Theme &theme)
{
    const Moment &moment = sight.moment;
    painter.save();
    painter.setClipRect(grid.frame().adjusted(-2, -2, 2, 2), Qt::IntersectClip);
    if (marks.askedRegion) {
        for (const QPen &pen : {QPen(halo, 5.5), QPen(theme.cursor, 2.5)}) {
            painter.setPen(pen);
            painter.drawRect(grid.rectOf(*marks.askedRegion));
        }
    }
    constexpr std::size_t mostAnswers = 400;
    if (marks.answers.size() <= mostAnswers && grid.cell() >= em() / 2)
        for (const Pixel pixel : marks.answers)
            ring(painter, grid, pixel, Qt::white, 1.5);
    for (const Pixel pixel : marks.picked) {
        if (marks.cellsHoldDigits)
            ring(painter, grid, pixel, theme.cursor, 1.5);
        else
            paintHandle(painter, grid.rectOf(pixel).center(), theme.cursor);
    }
    if (marks.hover)
        ring(painter, grid, *marks.hover, Qt::white, 1.5);
    const auto current = sight.asked ? sight.asked->pixel : moment.stop.pixel;
    if (moment.selected && moment.selected->pixel != current)
        ring(painter, grid, moment.selected->pixel, Qt::white, 2.5);
    if (current)
        ring(painter, grid, *current, theme.cursor, 3);
    painter.restore();
}

} // namespace zstep
