#include "BufferView.h"

#include "Controls.h"
#include "SceneEdits.h"

#include "PixelStory.h"
#include "Wording.h"
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace zstep {

BufferView::BufferView(Session &session, Pane pane)
    : PaintedView(session, qPrintable(paneKeys()[static_cast<int>(pane)]),
                  pane == Pane::Truth ? viewName(View::Truth) : QString()),
      m_pane(pane)
{
    connect(&session.view, &ViewOptions::pointed, this, qOverload<>(&QWidget::update));
    if (pane == Pane::Render)
        connect(&session.stage, &Stage::changed, this, &BufferView::keepInView);
    if (pane == Pane::Render || pane == Pane::Depth) {
        setFocusPolicy(Qt::TabFocus);
        follow(session, this, [this] { describe(); });
    }
}

Grid BufferView::grid() const
{
    return gridOf(m_pane, rect(), session().still());
}

void BufferView::paint(QPainter &painter, const Sight &)
{
    paintPane(painter, rect(), m_pane, session().still(), theme());
}

void BufferView::describe()
{
    if (!session().stage.current())
        return;
    const auto pixel = sight()->focus();
    setAccessibleDescription(
        (pixel ? pixelReadout(session().pages.lesson(), sight()->moment, *pixel) + u'\n' : QString()) +
        cardIn(session().still()).inWords());
}

/// Pans to the cursor, or the selection, when it moves out of sight.
void BufferView::keepInView()
{
    const Moment &moment = sight()->moment;
    const auto selection = session().stage.request().selection;
    std::optional<Pixel> moved;
    if (std::exchange(m_followedSelection, selection) != selection)
        moved = selection;
    if (std::exchange(m_followed, moment.cursor) != moment.cursor)
        moved = moment.stop.pixel;
    if (moved && isVisible() && !session().playback.playing() && !grid().visible().contains(*moved))
        session().view.setViewport(grid().pannedBy(grid().frame().center() - grid().rectOf(*moved).center()));
}

void BufferView::keyPressEvent(QKeyEvent *event)
{
    if (const QPoint way = arrowOf(*event); !way.isNull())
        session().moveSelection(way.x(), way.y());
    else if (const auto pixel = session().stage.request().selection;
             pixel && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        session().activatePixel(*pixel);
    else
        event->ignore();
}

/// On the render buffer of a 3D scene the mouse moves the camera, unless Ctrl is held.
bool BufferView::movesCamera(Qt::KeyboardModifiers modifiers) const
{
    return m_pane == Pane::Render && session().mayMoveCamera() && !modifiers.testFlag(Qt::ControlModifier);
}

int BufferView::gesture()
{
    if (m_gesture == 0)
        m_gesture = session().editor.newGesture();
    return m_gesture;
}

void BufferView::mousePressEvent(QMouseEvent *event)
{
    if (!session().stage.current() || event->button() == Qt::RightButton)
        return;
    m_pressedAt = m_lastAt = event->position();
    m_dragging = false;
    m_gesture = 0;
    m_drag.reset();
    if (m_pane != Pane::Render || !session().editsCorners() || event->button() != Qt::LeftButton ||
        event->modifiers() != Qt::NoModifier)
        return;
    const Grid cells = grid();
    const Moment &moment = sight()->moment;
    m_drag = Drag::ofCorner(session().editor, moment, *m_pressedAt, em() * 0.7, [&](const ClipPoint &corner) {
        return cells.toView(glm::dvec2(corner.x, corner.y) / corner.w);
    });
    if (const auto triangle =
            m_drag ? std::nullopt : Drag::triangleAt(*moment.frame, cells.toCanvas(*m_pressedAt)))
        m_drag = Drag::ofPrimitive(session().editor, moment, *triangle);
    if (m_drag)
        session().editor.selectCommand(m_drag->draw().command);
}

void BufferView::mouseMoveEvent(QMouseEvent *event)
{
    if (!sight())
        return;
    const Grid cells = grid();
    const QPointF at = event->position();
    session().view.setHover(cells.pixelAt(at));
    if (!m_pressedAt ||
        (!m_dragging && (at - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_dragging = true;
    const QPointF moved = at - std::exchange(m_lastAt, at);
    if (m_drag) {
        m_drag->moveOnCanvas(cells.toCanvas(at) - cells.toCanvas(*m_pressedAt),
                             cells.cell() >= em() ? 0.5 : 1);
    } else if (!movesCamera(event->modifiers())) {
        session().view.setViewport(cells.pannedBy(moved));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) ||
               event->buttons().testFlag(Qt::MiddleButton)) {
        const double height = cells.cell() * sight()->moment.scene().canvas.height;
        session().moveCamera(
            [&](const Camera &camera) { return panned(camera, -moved.x() / height, moved.y() / height); },
            gesture());
    } else {
        session().orbit(moved, gesture());
    }
}

void BufferView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_pressedAt, std::nullopt) && !m_dragging && event->button() == Qt::LeftButton)
        if (const auto pixel = grid().pixelAt(event->position()))
            session().activatePixel(*pixel);
    m_drag.reset();
    m_gesture = 0;
}

void BufferView::wheelEvent(QWheelEvent *event)
{
    if (!session().stage.current())
        return;
    const double notches = event->angleDelta().y() / 120.0;
    if (movesCamera(event->modifiers()))
        session().moveCamera([&](const Camera &camera) { return zoomed(camera, std::pow(1.12, notches)); },
                             gesture());
    else
        session().view.setViewport(grid().zoomedAt(event->position(), std::pow(1.3, notches)));
}

void BufferView::pinch(const QPointF &centre, double factor, const QPointF &shift)
{
    m_pressedAt.reset();
    session().view.setViewport(grid().pannedBy(shift));
    session().view.setViewport(grid().zoomedAt(centre, factor));
}

void BufferView::leaveEvent(QEvent *)
{
    session().view.setHover(std::nullopt);
    m_gesture = 0;
}

void BufferView::resizeEvent(QResizeEvent *)
{
    if (m_pane == Pane::Render)
        session().stage.setViewSize(
            cellBox(m_pane, rect(), {.height = height()}, session().view.settings().overlay).size().toSize());
}

void BufferView::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_pane != Pane::Render || !session().stage.current() || !session().editor.allows(controls::commands))
        return;
    const std::shared_ptr<const Frame> frame = sight()->moment.frame;
    const auto selected =
        event->reason() == QContextMenuEvent::Keyboard ? session().stage.request().selection : std::nullopt;
    const glm::dvec2 position =
        selected ? glm::dvec2(selected->x + 0.5, selected->y + 0.5) : grid().toCanvas(event->pos());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Ui::tr("Add a triangle here"), this, [=, this] { session().addTriangle(position); });
    if (const auto triangle = Drag::triangleAt(*frame, position))
        menu->addAction(
            literal(Ui::tr("Delete %1").arg(primitiveName(session().pages.lesson(), *frame, *triangle))),
            this, [=, this] {
                session().editor.edit(Ui::tr("Delete a triangle"), [&](Scene &scene) {
                    removePrimitive(scene, frame->draws()[triangle->draw], triangle->index);
                });
            });
    menu->popup(event->globalPos());
}

} // namespace zstep
