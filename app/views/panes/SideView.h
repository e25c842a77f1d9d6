// The current row in cross-section. Dragging a surface, or a corner, changes its depth.
#pragma once

#include "Drag.h"
#include "PaintedView.h"
#include "SidePainter.h"

namespace zstep {

class SideView : public PaintedView
{
public:
    explicit SideView(Session &session);

    /// None until the row has been worked out.
    std::optional<SideLayout> plot() const;

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    std::optional<Drag> grab(const QPointF &point) const;
    std::optional<Pixel> pixelAt(const QPointF &point) const;

    std::optional<Drag> m_drag;
    std::optional<SideLayout> m_frozen; ///< The scale holds still during a drag.
    QPointF m_pressedAt;
    bool m_dragging = false;
};

} // namespace zstep
