// The presenter's slide, with its spotlight and its blank screen.
#pragma once

#include "Session.h"
#include "Slide.h"

#include <QTimer>
#include <QWidget>

namespace zstep {

class SlideView : public QWidget
{
public:
    explicit SlideView(Session &session);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { refresh(); }
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *) override { m_session.stage.setOverview(std::nullopt); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void refresh();
    void drag(const QPointF &moved);
    std::optional<Pixel> pixelAt(const QPointF &point) const;

    Session &m_session;
    std::optional<Slide> m_slide; ///< None while a new page is on its way.
    std::optional<QPointF> m_pointer;
    std::optional<Pane> m_pressedOn;
    QPointF m_lastAt;
    int m_gesture = 0; ///< Not 0 once the press has become a drag.
    OverviewAngle m_angle;
    QTimer m_keysShown;
};

/// The presenter's keys, on one line.
QString presenterKeys();

} // namespace zstep
