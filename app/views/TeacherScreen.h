// What the teacher sees on a second screen while presenting: the notes, the answer and the next page.
#pragma once

#include "Session.h"

#include "Job.h"
#include <QFutureWatcher>
#include <QWidget>

namespace zstep {

class TeacherScreen : public QWidget
{
public:
    TeacherScreen(Session &session, QWidget *parent);
    ~TeacherScreen() override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { previewNextPage(); }

private:
    QRectF previewBox() const;
    void previewNextPage();

    Session &m_session;
    std::shared_ptr<Job> m_previewJob;
    QFutureWatcher<QImage> m_preview;
};

} // namespace zstep
