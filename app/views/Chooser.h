// The lesson chooser: the course by chapters, each lesson with its picture, summary, time and progress.
#pragma once

#include "PaintedView.h"

#include <QScrollArea>
#include <QThreadPool>

namespace zstep {

class Chooser : public QScrollArea
{
public:
    explicit Chooser(Session &session);
    ~Chooser() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    std::vector<std::pair<QGridLayout *, std::vector<QWidget *>>> m_chapters;
    int m_columns = 0;
    QThreadPool m_thumbnailPool; ///< Its own, so that opening a lesson does not wait for the pictures.
    QFutureWatcher<QImage> m_thumbnails;
};

} // namespace zstep
