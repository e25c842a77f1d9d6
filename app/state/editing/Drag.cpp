#include "Drag.h"

#include "SceneEdits.h"
#include "SetUp.h"

#include <QLineF>
#include <QPolygonF>

namespace zstep {

Drag::Drag(Editor &editor, const Moment &moment, std::uint32_t draw, std::vector<std::uint32_t> vertices)
    : m_editor(&editor), m_frame(moment.frame), m_draw(draw), m_vertices(std::move(vertices)),
      m_gesture(editor.newGesture())
{
}

std::optional<Drag> Drag::ofCorner(Editor &editor, const Moment &moment, const QPointF &point, double reach,
                                   const std::function<QPointF(const ClipPoint &)> &position,
                                   std::optional<int> only)
{
    std::optional<std::pair<std::uint32_t, std::uint32_t>> nearest;
    for (std::uint32_t number = 0; number < moment.frame->draws().size(); ++number) {
        const DrawCall &draw = moment.frame->draws()[number];
        if (!hasHandles(*moment.frame, draw) || only.value_or(draw.command) != draw.command)
            continue;
        for (std::uint32_t vertex = 0; vertex < draw.geometry->positions.size(); ++vertex) {
            const ClipPoint corner = draw.corner(vertex);
            // Of corners that coincide, the selected draw's wins.
            const double gap = QLineF(point, position(corner)).length() -
                               (draw.command == editor.selectedCommand() ? 0.5 : 0);
            if (corner.w > 0 && gap <= reach) {
                reach = gap;
                nearest = {number, vertex};
            }
        }
    }
    return nearest ? std::optional(Drag(editor, moment, nearest->first, {nearest->second})) : std::nullopt;
}

std::optional<Drag> Drag::ofPrimitive(Editor &editor, const Moment &moment, PrimitiveRef primitive)
{
    const DrawCall &draw = moment.frame->draws()[primitive.draw];
    const auto corners = draw.geometry->cornersOf(primitive.index);
    return hasHandles(*moment.frame, draw)
               ? std::optional(Drag(editor, moment, primitive.draw, {corners.begin(), corners.end()}))
               : std::nullopt;
}

std::optional<PrimitiveRef> Drag::triangleAt(const Frame &frame, const glm::dvec2 &position)
{
    std::optional<PrimitiveRef> found;
    double nearest = std::numeric_limits<double>::max();
    for (std::uint32_t number = 0; number < frame.draws().size(); ++number) {
        const DrawCall &draw = frame.draws()[number];
        for (std::uint32_t index = 0; hasHandles(frame, draw) && index < draw.geometry->triangles.size();
             ++index) {
            const Primitive primitive = assemble(draw, index);
            QPolygonF outline;
            for (const ScreenPoint &corner : primitive.outline())
                outline << QPointF(corner.at.inPixels().x, corner.at.inPixels().y);
            const Pixel pixel{static_cast<int>(position.x), static_cast<int>(position.y)};
            if (primitive.fate != Fate::Kept ||
                !outline.containsPoint({position.x, position.y}, Qt::OddEvenFill))
                continue;
            const double remoteness = draw.projection.remoteness(
                draw.projection.linearOf(setUp(draw, index, primitive, pixel).surface.linear.at));
            if (remoteness <= nearest) {
                nearest = remoteness;
                found = {number, index};
            }
        }
    }
    return found;
}

/// What is snapped is the movement plus this.
ClipPoint Drag::anchor() const
{
    return m_vertices.size() == 1 ? draw().clipPoint(draw().geometry->positions[m_vertices[0]])
                                  : ClipPoint{0, 0, 0, 1};
}

void Drag::moveOnCanvas(glm::dvec2 pixels, double snap)
{
    const glm::dvec2 from = glm::dvec2(anchor().x, anchor().y) / anchor().w;
    apply(glm::round((from + pixels) / snap) * snap - from, 0);
}

void Drag::moveInDepth(double distance, double snap)
{
    apply({0, 0}, std::round((anchor().distance + distance) / snap) * snap - anchor().distance);
}

void Drag::apply(const glm::dvec2 &pixels, double distance)
{
    const QString what = m_vertices.size() == 1 ? Editor::tr("Move a corner") : Editor::tr("Move a triangle");
    m_editor->edit(
        what,
        [&](Scene &scene) {
            moveVertices(scene, viewpointOf(*m_frame), draw(), m_vertices, pixels, distance);
        },
        m_gesture);
}

} // namespace zstep
