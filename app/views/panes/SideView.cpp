#include "SideView.h"

#include "Controls.h"
#include "SceneEdits.h"

#include <QMouseEvent>

namespace zstep {

SideView::SideView(Session &session) : PaintedView(session, "side", viewName(View::Side))
{
    connect(&session.view, &ViewOptions::pointed, this, qOverload<>(&QWidget::update));
}

std::optional<SideLayout> SideView::plot() const
{
    if (!sight() || !sight()->moment.rowFragments)
        return std::nullopt;
    return m_frozen ? *m_frozen
                    : SideLayout(sight()->moment, rect(), session().view.viewport(),
                                 session().view.settings().depthRange);
}

void SideView::paint(QPainter &painter, const Sight &sight)
{
    const auto &draws = sight.moment.frame->draws();
    const auto selected = std::ranges::find(draws, session().editor.selectedCommand(), &DrawCall::command);
    const bool handles = selected != draws.end() && hasHandles(*sight.moment.frame, *selected) &&
                         session().editor.allows(controls::corners);
    if (const auto layout = plot())
        paintSideView(painter, *layout, session().pages.lesson(), sight, session().view.hover(),
                      handles ? &*selected : nullptr, theme());
}

std::optional<Pixel> SideView::pixelAt(const QPointF &point) const
{
    const auto layout = plot();
    if (!layout || !layout->plot().contains(point))
        return std::nullopt;
    return Pixel{
        std::min(static_cast<int>(layout->columnAt(point.x())), sight()->moment.scene().canvas.width - 1),
        sight()->moment.row};
}

std::optional<Drag> SideView::grab(const QPointF &point) const
{
    const auto layout = plot();
    Editor &editor = session().editor;
    if (!layout || !session().stage.current() || !editor.allows(controls::corners))
        return std::nullopt;
    const Moment &moment = sight()->moment;
    double reach = em() * 0.6;
    if (auto corner = Drag::ofCorner(
            editor, moment, point, reach, [&](const ClipPoint &each) { return layout->pointOf(each); },
            editor.selectedCommand()))
        return corner;
    std::optional<PrimitiveRef> nearest;
    const auto column = static_cast<int>(layout->columnAt(point.x()));
    for (const FragmentRecord &fragment : *moment.rowFragments) {
        if (const double gap = std::abs(layout->pointOf(fragment).y() - point.y());
            fragment.pixel.x == column && gap <= reach) {
            reach = gap;
            nearest = fragment.primitive;
        }
    }
    return nearest ? Drag::ofPrimitive(editor, moment, *nearest) : std::nullopt;
}

void SideView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_dragging = false;
    m_drag = grab(m_pressedAt);
    if (m_drag) {
        m_frozen = plot();
        session().editor.selectCommand(m_drag->draw().command);
    }
}

void SideView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF at = event->position();
    if (!m_drag) {
        session().view.setHover(pixelAt(at));
        setCursor(grab(at) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    } else if (m_dragging || std::abs(at.y() - m_pressedAt.y()) > 3) {
        m_dragging = true;
        const double snap =
            std::pow(10, std::round(std::log10(std::abs(m_frozen->bottom() - m_frozen->top()))) - 2);
        m_drag->moveInDepth(m_frozen->distanceAt(at.y()) - m_frozen->distanceAt(m_pressedAt.y()), snap);
    }
}

void SideView::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto pixel = pixelAt(event->position()); pixel && !m_dragging)
        session().stage.select(pixel);
    m_drag.reset();
    m_frozen.reset();
    update();
}

void SideView::leaveEvent(QEvent *)
{
    session().view.setHover(std::nullopt);
}

} // namespace zstep
