// What the teacher sees on a second screen while presenting: the notes, the answer and the next page.
#pragma once

#include "Session.h"

#include <QWidget>

namespace zstep {

class TeacherScreen : public QWidget
{
public:
    TeacherScreen(Session &session, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { previewNextPage(); }

private:
    QRectF previewBox() const;
    void previewNextPage();

    Session &m_session;
    Task m_previewing;
    QImage m_preview;
};

} // namespace zstep
