// How the working's lit line shows in the render buffer and in the scene view.
#include "Marks.h"
#include "WorkingPainter.h"

#include <QPainterPath>
#include <glm/matrix.hpp>
#include <numeric>

namespace zstep {
namespace {

/// One for each corner. They differ in lightness too.
const std::array<QColor, 3> cornerInks{QColor(0xffffff), QColor(0x7fd0ff), QColor(0xffb000)};

/// Writes labels that stay in view, and keep off one another.
class Tags
{
public:
    Tags(QPainter &painter, const QRectF &room) : m_painter(painter), m_room(room) {}

    void keepOff(const QRectF &box) { m_taken.push_back(box); }

    void put(const QPointF &centre, const QString &words, const QColor &fill)
    {
        const QFont font = scaledFont(0.92, true);
        QRectF box(0, 0, widthOf(words, font) + em() * 0.6, em() * 1.3);
        for (const double rows : {0, -1, 1, -2, 2, -3, 3}) {
            box.moveCenter(centre + QPointF(0, rows * box.height()));
            box.moveTo(std::max(std::min(box.left(), m_room.right() - box.width()), m_room.left()),
                       std::max(std::min(box.top(), m_room.bottom() - box.height()), m_room.top()));
            if (!m_room.contains(box) ||
                std::ranges::any_of(m_taken, [&](const QRectF &each) { return each.intersects(box); }))
                continue;
            m_painter.setPen(QColor(0, 0, 0, 200));
            m_painter.setBrush(fill);
            m_painter.drawRoundedRect(m_taken.emplace_back(box), em() * 0.3, em() * 0.3);
            m_painter.setBrush(Qt::NoBrush);
            return drawLabel(m_painter, box, Qt::AlignCenter, words, inkOn(fill), font);
        }
    }

    /// Just past a point, as seen from another.
    void putPast(const QPointF &point, const QPointF &from, const QString &words, const QColor &fill)
    {
        const QPointF way = (point - from) / std::max(QLineF(from, point).length(), 1.0);
        if (m_room.adjusted(-1, -1, 1, 1).contains(point))
            put(point + QPointF(way.x() * (widthOf(words, scaledFont(0.92, true)) / 2 + em()),
                                way.y() * em() * 1.3),
                words, fill);
    }

private:
    QPainter &m_painter;
    QRectF m_room;
    std::vector<QRectF> m_taken;
};

bool isShown(const WorkingText &text, std::size_t corner)
{
    return text.corners.contains(cornerLetter(corner));
}

/// The corner's letter, with what the lit line says of it if that is short.
QString cornerTag(const WorkingText &text, std::size_t corner)
{
    const WorkingLine &lit = text.lines[text.lit];
    const QString letter = cornerLetter(corner);
    if (lit.line == Line::Screen)
        return letter + u' ' + lit.cells[text.corners.indexOf(letter)];
    return lit.line == Line::Depth && !text.weights.isEmpty()
               ? letter + ": " + text.depths[static_cast<qsizetype>(corner)]
               : letter;
}

/// The picture as it is after the divide, with its middle at 0.
void paintUnitSquare(QPainter &painter, const Grid &grid, const Canvas &canvas, Tags &tags)
{
    const QRectF all = grid.rectOf(canvas.region());
    const QPointF middle = all.center();
    paintHaloed(painter,
                {{all.left(), middle.y(), all.right(), middle.y()},
                 {middle.x(), all.top(), middle.x(), all.bottom()}},
                QPen(Qt::white, 1, Qt::DashLine));
    const QColor fill(0xd0d6e0);
    tags.put({all.left(), middle.y()}, "x −1", fill);
    tags.put({all.right(), middle.y()}, "x 1", fill);
    tags.put({middle.x(), all.top()}, "y 1", fill);
    tags.put({middle.x(), all.bottom()}, "y −1", fill);
}

/// A point of the scene's world in the scene view, or none behind that view's eye.
std::optional<QPointF> seenAt(const Grid &grid, const Overview &overview, const glm::dvec3 &point)
{
    const glm::dvec4 clip = overview.worldToPicture * glm::dvec4(point, 1);
    return clip.w > 0 ? std::optional(grid.toView(glm::dvec2(clip) / clip.w)) : std::nullopt;
}

} // namespace

void paintWorkingMarks(QPainter &painter, const Grid &grid, const Canvas &canvas, const WorkingText &text)
{
    const auto &corners = text.working.corners;
    const Line lit = text.lines[text.lit].line;
    const Pixel pixel = text.fragment.pixel;
    const QPointF centre = grid.toView({pixel.x + 0.5, pixel.y + 0.5});
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    Tags tags(painter, grid.frame());
    tags.keepOff(grid.rectOf(pixel));
    if (lit == Line::Divide)
        paintUnitSquare(painter, grid, canvas, tags);

    std::vector<QPointF> at;
    at.reserve(corners.size());
    for (const Working::Corner &corner : corners)
        at.push_back(corner.screen ? grid.toView(*corner.screen) : centre);
    const bool areas =
        corners.size() == 3 && text.working.weights && lit >= Line::Weight && lit != Line::Colors;
    for (std::size_t corner = 0; areas && corner < 3; ++corner) {
        QPainterPath area;
        area.addPolygon(QPolygonF{{centre, at[(corner + 1) % 3], at[(corner + 2) % 3]}});
        QColor tint = cornerInks[corner];
        tint.setAlpha(lit == Line::Weight ? 150 : 0);
        painter.fillPath(area, tint);
    }
    for (std::size_t corner = 0; areas && corner < 3; ++corner)
        paintHaloed(painter, {{centre, at[corner]}, {at[corner], at[(corner + 1) % 3]}},
                    QPen(Qt::white, std::max(em() / 11, 1.3)));

    const QPointF middle =
        std::ranges::fold_left(at, QPointF(), std::plus()) / static_cast<double>(at.size());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (!corners[corner].screen || !isShown(text, corner))
            continue;
        const QColor fill = lit >= Line::Colors ? toQColor(corners[corner].color) : cornerInks[corner];
        paintHandle(painter, at[corner], fill);
        tags.putPast(at[corner], middle, cornerTag(text, corner), fill);
    }
    const bool shares = lit >= Line::Share && text.working.corrected;
    for (std::size_t corner = 0; areas && !shares && corner < 3; ++corner)
        tags.put((centre + at[(corner + 1) % 3] + at[(corner + 2) % 3]) / 3,
                 text.weights.value(static_cast<qsizetype>(corner), cornerLetter(corner) + ": ?"),
                 cornerInks[corner]);
    painter.restore();
}

void paintWorkingMarks(QPainter &painter, const Grid &grid, const Sight &sight, const WorkingText &text)
{
    const Overview &overview = *sight.overview;
    const Frame &frame = *sight.moment.frame;
    const auto camera = viewpointOf(frame).camera();
    const Line lit = text.lines[text.lit].line;
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    Tags tags(painter, grid.frame().adjusted(0, em() * 1.3, 0, -em() * 1.3));
    const auto join = [&](const glm::dvec3 &from, const glm::dvec3 &to, const QColor &color,
                          Qt::PenStyle style = Qt::SolidLine) {
        if (const auto start = seenAt(grid, overview, from), end = seenAt(grid, overview, to); start && end)
            paintHaloed(painter, {{*start, *end}}, QPen(color, std::max(em() / 8, 1.6), style));
    };

    const auto &corners = text.working.corners;
    const auto &frustum = overview.frustum;
    for (std::size_t corner = 0; corner < 4 && (lit == Line::Clip || lit == Line::Divide); ++corner) {
        join(frustum[corner], frustum[(corner + 1) % 4], Qt::white);
        if (lit == Line::Clip) {
            join(frustum[corner], frustum[corner + 4], Qt::white);
            join(frustum[corner + 4], frustum[(corner + 1) % 4 + 4], Qt::white,
                 overview.reachesFarPlane ? Qt::SolidLine : Qt::DotLine);
        }
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        join(corners[corner].world, corners[(corner + 1) % corners.size()].world, Qt::white);
        if (camera && !camera->orthoHeight && isShown(text, corner) &&
            (lit == Line::Divide || lit == Line::Screen))
            join(camera->eye, corners[corner].world, cornerInks[corner], Qt::DashLine);
    }
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const auto at = seenAt(grid, overview, corners[corner].world);
        if (at && isShown(text, corner)) {
            paintHandle(painter, *at, cornerInks[corner]);
            tags.put(*at - QPointF(0, em() * 1.2), cornerLetter(corner), cornerInks[corner]);
        }
    }

    if (camera && lit <= Line::View) {
        const glm::dmat4 space = lit == Line::Model ? frame.draws()[text.fragment.primitive.draw].modelToWorld
                                 : lit == Line::World ? glm::dmat4(1)
                                                      : glm::inverse(camera->worldToView());
        const glm::dvec3 origin(space[3]);
        const QColor ink(0x8dffa8);
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 tip =
                origin + unit(glm::dvec3(space[axis])) * glm::distance(frustum[0], frustum[4]) * 0.2;
            join(origin, tip, ink);
            if (const auto from = seenAt(grid, overview, origin), to = seenAt(grid, overview, tip);
                from && to)
                tags.putPast(*to, *from, QChar(static_cast<char16_t>(u'x' + axis)), ink);
        }
    }
    painter.restore();
}

void paintPlaneNames(QPainter &painter, const Grid &grid, const Sight &sight)
{
    const Overview &overview = *sight.overview;
    const auto &camera = sight.moment.scene().camera;
    Tags tags(painter, grid.frame().adjusted(0, em() * 1.3, 0, -em() * 1.3));
    const auto name = [&](std::size_t first, const QString &words) {
        const auto at =
            seenAt(grid, overview, (overview.frustum[first + 2] + overview.frustum[first + 3]) / 2.0);
        if (at && grid.frame().contains(*at))
            tags.put(*at + QPointF(0, em()), words, QColor(0x414a5a));
    };
    if (camera)
        name(0, Paint::tr("near %1").arg(decimal(camera->nearPlane)));
    if (camera && overview.reachesFarPlane)
        name(4, Paint::tr("far %1").arg(decimal(camera->farPlane)));
}

} // namespace zstep
