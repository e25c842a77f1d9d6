#include "BufferView.h"

#include "Controls.h"
#include "DepthPainter.h"
#include "Marks.h"
#include "RenderPainter.h"
#include "SceneEdits.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace zstep {
namespace {

Marks marksFor(const Session &session, const Sight &sight)
{
    Marks marks{.hover = session.view.hover(), .picked = session.quiz.picked()};
    const Page *page = session.page();
    if (!page || !session.stage.current())
        return marks;
    marks.outlineWholeDraw = !page->at.pixel && !page->at.triangle;
    if (page->grid)
        marks.askedRegion = page->gridRegion();
    if (sight.question && !sight.concealed &&
        (page->pickAll || (page->pickOne && session.quiz.status() != Quiz::Status::Right)))
        marks.answers = std::get<std::vector<Pixel>>(sight.question->rightAnswer());
    return marks;
}

} // namespace

BufferView::BufferView(Session &session, Shows shows, const char *name, const QString &accessibleName)
    : PaintedView(session, name, accessibleName), m_shows(shows)
{
    connect(&session.view, &ViewOptions::pointed, this, qOverload<>(&QWidget::update));
    if (shows == Shows::Render)
        connect(&session.stage, &Stage::changed, this, &BufferView::keepCursorInView);
}

const Canvas &BufferView::canvas() const
{
    return (m_shows == Shows::Pinned && sight()->pinned ? *sight()->pinned : sight()->moment).scene().canvas;
}

QRectF BufferView::cellBox(const Canvas &shown) const
{
    // Every view leaves room for an overlay's legend, so that they all keep the same scale.
    const double legend = session().view.settings().overlay == Overlay::None ? 0 : em() * 1.4;
    return Grid::boxIn(
        QRectF(rect()).adjusted(0, 0, m_shows == Shows::Depth ? -depthLegendWidth() : 0, -legend), shown);
}

Grid BufferView::grid() const
{
    return {canvas(), cellBox(canvas()), session().view.viewport()};
}

void BufferView::paint(QPainter &painter, const Sight &sight)
{
    const Moment &moment = sight.moment;
    const ViewSettings &settings = session().view.settings();
    const Grid cells = grid();
    if (cells.visible().empty())
        return;
    Marks marks = marksFor(session(), sight);
    if (m_shows == Shows::Render) {
        paintRenderBuffer(painter, cells, moment, settings.overlay);
        if (settings.overlay != Overlay::None)
            paintOverlayLegend(painter, {em() * 0.3, height() - em() * 1.3, width() - em() * 0.3, em() * 1.3},
                               cells, moment, settings.overlay, theme());
        marks.handles = session().editsCorners();
        paintGeometryMarks(painter, cells, sight, marks, theme());
    } else if (m_shows == Shows::Depth) {
        const DepthScale scale(sight, settings);
        paintDepthBuffer(painter, cells, moment, scale, theme());
        paintDepthLegend(painter, cells, scale, theme());
    } else if (m_shows == Shows::Front && moment.buffers().has(Layer::Front)) {
        paintColors(painter, cells, moment.buffers(), Layer::Front);
    } else if (m_shows == Shows::Pinned && sight.pinnedPicture) {
        paintColors(painter, cells, sight.pinnedPicture->buffers(), Layer::Render);
    } else if (m_shows == Shows::Difference && sight.pinnedPicture) {
        paintDifference(painter, cells, *sight.pinnedPicture, moment, theme());
    }
    cells.paintAxes(painter, theme(), marks.hover ? marks.hover : sight.focus());
    if (m_shows == Shows::Render && settings.shown.contains(View::Truth) && moment.truth)
        paintTruthInset(painter, cells, moment, theme());
    paintPixelMarks(painter, cells, sight, marks, theme());
}

void BufferView::keepCursorInView()
{
    const Moment &moment = sight()->moment;
    if (std::exchange(m_followed, moment.cursor) == moment.cursor || !moment.stop.pixel ||
        session().playback.playing() || grid().visible().contains(*moment.stop.pixel))
        return;
    session().view.setViewport(
        grid().pannedBy(grid().frame().center() - grid().rectOf(*moment.stop.pixel).center()));
}

/// On the render buffer of a 3D scene the mouse moves the camera, unless Ctrl is held.
bool BufferView::movesCamera(Qt::KeyboardModifiers modifiers) const
{
    return m_shows == Shows::Render && session().editor.scene()->camera && session().editor.allows("eye") &&
           !modifiers.testFlag(Qt::ControlModifier);
}

void BufferView::moveCamera(const std::function<Camera(const Camera &)> &move)
{
    if (m_gesture == 0)
        m_gesture = session().editor.newGesture();
    session().editor.edit(
        Ui::tr("Move the camera"), [&](Scene &scene) { scene.camera = move(*scene.camera); }, m_gesture);
}

void BufferView::mousePressEvent(QMouseEvent *event)
{
    if (!session().stage.current() || event->button() == Qt::RightButton)
        return;
    m_pressedAt = m_lastAt = event->position();
    m_dragging = false;
    m_gesture = 0;
    m_drag.reset();
    if (m_shows != Shows::Render || !session().editsCorners() || event->button() != Qt::LeftButton ||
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
        const double height = cells.cell() * canvas().height;
        moveCamera(
            [&](const Camera &camera) { return panned(camera, -moved.x() / height, moved.y() / height); });
    } else {
        constexpr double degreesPerPoint = 0.4;
        moveCamera([&](const Camera &camera) {
            return orbited(camera, -moved.x() * degreesPerPoint, moved.y() * degreesPerPoint);
        });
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
        moveCamera([&](const Camera &camera) { return zoomed(camera, std::pow(1.12, notches)); });
    else
        session().view.setViewport(grid().zoomedAt(event->position(), std::pow(1.3, notches)));
}

void BufferView::leaveEvent(QEvent *)
{
    session().view.setHover(std::nullopt);
    m_gesture = 0;
}

void BufferView::resizeEvent(QResizeEvent *)
{
    if (m_shows == Shows::Render)
        session().stage.setViewSize(cellBox({.height = height()}).size().toSize());
}

void BufferView::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_shows != Shows::Render || !session().stage.current() ||
        !session().editor.allows(controls::commands))
        return;
    const std::shared_ptr<const Frame> frame = sight()->moment.frame;
    const glm::dvec2 position = grid().toCanvas(event->pos());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Ui::tr("Add a triangle here"), this, [=, this] { session().addTriangle(position); });
    if (const auto triangle = Drag::triangleAt(*frame, position))
        menu->addAction(
            literal(Ui::tr("Delete %1").arg(primitiveName(session().lesson(), *frame, *triangle))), this,
            [=, this] {
                session().editor.edit(Ui::tr("Delete a triangle"), [&](Scene &scene) {
                    removePrimitive(scene, frame->draws()[triangle->draw], triangle->index);
                });
            });
    menu->popup(event->globalPos());
}

} // namespace zstep
