// The lesson chooser: the course by chapters, each lesson with its picture, summary, time and progress.
#pragma once

#include "PaintedView.h"

#include <QScrollArea>
#include <deque>

namespace zstep {

class Chooser : public QScrollArea
{
public:
    explicit Chooser(Session &session);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Each lesson's file, and where its picture goes.
    using Thumbnails = std::deque<std::pair<QString, std::function<void(const QImage &)>>>;

    void arrange();
    /// Draws the picture of the last lesson in the list, and then those of the rest.
    void drawThumbnails(Thumbnails waiting);

    std::vector<std::pair<QGridLayout *, std::vector<QWidget *>>> m_chapters;
    int m_columns = 0;
    Task m_thumbnail;
};

} // namespace zstep
