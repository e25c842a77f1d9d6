// The test card, with its title and the state in force.
#pragma once

#include "CardPainter.h"
#include "PaintedView.h"

namespace zstep {

class CardView : public PaintedView
{
public:
    explicit CardView(Session &session);

    const Card &card() const { return m_card; }
    const CardAreas &areas() const { return m_areas; }

protected:
    void paint(QPainter &painter, const Sight &sight) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    std::pair<QString, std::function<void()>> actionAt(const QPointF &point) const;

    Card m_card;
    CardAreas m_areas;
};

} // namespace zstep
