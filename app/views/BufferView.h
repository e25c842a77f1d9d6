// One buffer as a grid of cells. All such views share the session's zoom, pan, hover and selection.
#pragma once

#include "Drag.h"
#include "Grid.h"
#include "PaintedView.h"

namespace zstep {

class BufferView : public PaintedView
{
public:
    enum class Shows { Render, Depth, Front, Pinned, Difference };

    BufferView(Session &session, Shows shows, const char *name, const QString &accessibleName);

    /// There must be a sight.
    Grid grid() const;

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    const Canvas &canvas() const;
    QRectF cellBox(const Canvas &shown) const;
    bool movesCamera(Qt::KeyboardModifiers modifiers) const;
    void moveCamera(const std::function<Camera(const Camera &)> &move);
    void keepCursorInView();

    Shows m_shows;
    std::optional<QPointF> m_pressedAt;
    QPointF m_lastAt;
    bool m_dragging = false;
    std::optional<Drag> m_drag;
    int m_gesture = 0;
    Cursor m_followed;
};

} // namespace zstep
