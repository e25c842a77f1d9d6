// Touch, for every widget at once. Qt turns one finger into the mouse; this adds scrolling and pinching.
#pragma once

#include <QObject>
#include <QPointF>
#include <QPointer>
#include <QWidget>

#include <QLineF>
#include <QTouchEvent>
#include <optional>

namespace zstep {

class Fingers : public QObject
{
public:
    /// It watches the whole application while it lives.
    explicit Fingers(QObject *owner);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool scroll(QWidget &widget, const QMouseEvent &event);
    void pinch(const QTouchEvent &event);

    QPointer<QWidget> m_pressed; ///< Null if the finger is the widget's own to follow.
    QPointer<QWidget> m_scrolled;
    QPointF m_pressedAt;
    bool m_pinched = false;
    std::optional<QLineF> m_betweenFingers;
};

} // namespace zstep
