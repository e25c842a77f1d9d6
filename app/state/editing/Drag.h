// Dragging a triangle, or one of its corners, as one undoable edit.
#pragma once

#include "Editor.h"
#include "Moment.h"

#include <QPointF>

namespace zstep {

class Drag
{
public:
    /// The corner that `position` puts nearest to `point`, if it is within `reach`. `only` limits it to one
    /// command's.
    static std::optional<Drag> ofCorner(Editor &editor, const Moment &moment, const QPointF &point,
                                        double reach,
                                        const std::function<QPointF(const ClipPoint &)> &position,
                                        std::optional<int> only = {});
    static std::optional<Drag> ofPrimitive(Editor &editor, const Moment &moment, PrimitiveRef primitive);
    /// The nearest triangle with handles under a canvas position.
    static std::optional<PrimitiveRef> triangleAt(const Frame &frame, const glm::dvec2 &position);

    const DrawCall &draw() const { return m_frame->draws()[m_draw]; }

    // Both are measured from where the drag began. A lone corner lands on a multiple of `snap`; a whole
    // triangle moves by one.
    void moveOnCanvas(glm::dvec2 pixels, double snap);
    void moveInDepth(double distance, double snap);

private:
    Drag(Editor &editor, const Moment &moment, std::uint32_t draw, std::vector<std::uint32_t> vertices);
    void apply(const glm::dvec2 &pixels, double distance);
    ClipPoint anchor() const;

    Editor *m_editor;
    std::shared_ptr<const Frame> m_frame; ///< As it was when the drag began.
    std::uint32_t m_draw;
    std::vector<std::uint32_t> m_vertices;
    int m_gesture;
};

} // namespace zstep
