// One buffer as a grid of cells. All such views share the session's zoom, pan, hover and selection.
#pragma once

#include "Drag.h"
#include "PaintedView.h"
#include "Panes.h"

namespace zstep {

class BufferView : public PaintedView
{
public:
    BufferView(Session &session, Pane pane);

    /// There must be a sight.
    Grid grid() const;

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    bool isOutdatedBy(const Sight &sight) const override { return !sight.sameBuffers; }
    void pinch(const QPointF &centre, double factor, const QPointF &shift) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool movesCamera(Qt::KeyboardModifiers modifiers) const;
    int gesture();
    void keepInView();
    void describe();

    Pane m_pane;
    std::optional<QPointF> m_pressedAt;
    QPointF m_lastAt;
    bool m_dragging = false;
    std::optional<Drag> m_drag;
    int m_gesture = 0;
    Cursor m_followed;
    std::optional<Pixel> m_followedSelection;
};

} // namespace zstep
