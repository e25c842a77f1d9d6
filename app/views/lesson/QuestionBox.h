// The page's question: its text, the input, hints, and what came of the answer.
#pragma once

#include "PaintedView.h"

namespace zstep {

class QuestionBox : public QFrame
{
public:
    /// For the session's current page, which must have a question.
    explicit QuestionBox(Session &session);

private:
    void refresh();
    void refreshInput();
    void refreshFeedback();
    bool isOutdated() const;

    Session &m_session;
    QString m_pageId;
    QBoxLayout *m_input;
    QBoxLayout *m_feedback;
    // What each part was last built for. The input is left alone while the learner is typing in it.
    std::optional<std::tuple<Quiz::Status, std::size_t, bool, bool, bool>> m_inputFor;
    std::optional<std::tuple<Quiz::Status, int, QString, QString, bool>> m_feedbackFor;
};

} // namespace zstep
