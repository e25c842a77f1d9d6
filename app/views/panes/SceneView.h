// The scene from a second camera, which the mouse or the arrow keys orbit and zoom.
#pragma once

#include "PaintedView.h"

namespace zstep {

class SceneView : public PaintedView
{
public:
    explicit SceneView(Session &session);

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    void pinch(const QPointF &, double factor, const QPointF &) override
    {
        zoom(std::log(factor) / std::log(1.15));
    }
    void showEvent(QShowEvent *) override { request(); }
    void hideEvent(QHideEvent *) override { session().stage.setOverview(std::nullopt); }
    void resizeEvent(QResizeEvent *) override { request(); }
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void request();
    void orbit(const QPointF &degrees);
    void zoom(double notches);

    OverviewAngle m_angle;
    QPointF m_lastAt;
    std::shared_ptr<const Overview> m_shown; ///< Kept while a slow new one is on its way.
};

} // namespace zstep
