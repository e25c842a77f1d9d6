// Where the learner stands with the page's question.
#pragma once

#include "Stage.h"

namespace zstep {

class Quiz : public QObject
{
    Q_OBJECT

public:
    enum class Status { NoQuestion, Open, Right, Wrong, Skipped };

    explicit Quiz(Stage &stage);

    /// Before a class, a first wrong answer is final.
    void enter(const Page *page, bool givesSecondTry);
    QuestionKind kind() const { return m_kind; }
    Status status() const { return m_status; }
    /// Whether the views must keep the answer to themselves. A challenge hides nothing.
    bool conceals() const { return m_status == Status::Open && m_kind != QuestionKind::Challenge; }
    /// Null until the stage has posed it, and for a challenge.
    const Question *question() const { return m_stage.current() ? m_stage.sight()->question.get() : nullptr; }
    const std::optional<Answer> &answer() const { return m_answer; }
    /// An answer is in, and waits for the question to be solved.
    bool checking() const { return m_status == Status::Open && m_answer; }
    /// What has been typed or arranged, but not yet submitted.
    const std::optional<Answer> &draft() const { return m_draft; }
    void setDraft(const Answer &draft) { m_draft = draft; }
    int hintsGiven() const { return m_hints; }
    /// A first wrong answer, after which the question has stayed open.
    const std::optional<Answer> &missed() const { return m_missed; }
    /// The last thing submitted was no number, and so no attempt.
    bool unreadable() const { return m_unreadable; }

    bool wantsPixels() const
    {
        return m_status == Status::Open &&
               (m_kind == QuestionKind::PickOne || m_kind == QuestionKind::PickAll);
    }
    const std::vector<Pixel> &picked() const { return m_picked; }
    /// Answers a pick-one question; for pick-all, adds the pixel or takes it away.
    void pick(Pixel pixel);

    void submit(const Answer &answer);
    void skip();
    void retry();
    void giveHint();

Q_SIGNALS:
    void changed();
    void graded(bool right);
    void skipped();
    /// The scene now meets the challenge, perhaps through edits from an earlier visit.
    void challengeMet();
    /// The question has been answered or skipped, or is open again.
    void concealmentChanged();

private:
    void setStatus(Status status);
    void grade();
    void forget();

    Stage &m_stage;
    QuestionKind m_kind = QuestionKind::None;
    Status m_status = Status::NoQuestion;
    std::optional<Answer> m_answer;
    std::optional<Answer> m_draft;
    std::optional<Answer> m_missed;
    bool m_givesSecondTry = true;
    bool m_unreadable = false;
    int m_hintCount = 0;
    std::vector<Pixel> m_picked;
    int m_hints = 0;
};

} // namespace zstep
