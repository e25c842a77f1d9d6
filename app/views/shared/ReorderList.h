// A list whose rows are put in another order by dragging, or with Ctrl+Up and Ctrl+Down.
#pragma once

#include <QListWidget>

#include <functional>

namespace zstep {

class ReorderList : public QListWidget
{
public:
    explicit ReorderList(const char *name);

    /// Called with a row and where it should end up. While it is empty, rows cannot be moved.
    std::function<void(int from, int to)> moved;

    /// Whether a finger that lands here moves a row, and does not scroll.
    bool grips(const QPoint &point) const;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int m_from = -1;
    int m_to = -1;
};

} // namespace zstep
