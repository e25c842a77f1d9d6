// The Working tab: where the depth and the colour of the fragment on the card come from.
#pragma once

#include "PaintedView.h"
#include "WorkingPainter.h"

namespace zstep {

class WorkingView : public PaintedView
{
public:
    explicit WorkingView(Session &session);

    const LineAreas &areas() const { return m_areas; }

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void light(Line line);
    void moveLight(int lines);

    std::optional<WorkingText> m_text;
    LineAreas m_areas;
};

} // namespace zstep
