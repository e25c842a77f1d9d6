// The column on the left: the lesson's title, its page and its question.
#pragma once

#include "PaintedView.h"

class QScrollArea;

namespace zstep {

class LessonPanel : public Panel
{
public:
    explicit LessonPanel(Session &session);

    // A compact window has these in its top bar.
    QPushButton *backButton() const { return m_back; }
    QPushButton *nextButton() const { return m_next; }

private:
    void addHeadAndFoot();
    void showPage();
    void refreshButtons();

    Session &m_session;
    QLabel *m_title;
    QWidget *m_dots;
    QScrollArea *m_scroll;
    QPushButton *m_back;
    QPushButton *m_next;
    QWidget *m_edited;
    bool m_showsNotes = false;
};

} // namespace zstep
