#include "Quiz.h"

namespace zstep {

Quiz::Quiz(Stage &stage) : m_stage(stage)
{
    connect(&stage, &Stage::changed, this, [this] {
        grade();
        const auto &verdict = m_stage.sight()->verdict;
        if (m_kind != QuestionKind::Challenge || !verdict || verdict->met == (m_status == Status::Right))
            return;
        setStatus(verdict->met ? Status::Right : Status::Open);
        if (verdict->met)
            Q_EMIT challengeMet();
    });
}

void Quiz::enter(const Page *page, bool givesSecondTry)
{
    m_kind = page ? page->question() : QuestionKind::None;
    m_status = m_kind == QuestionKind::None ? Status::NoQuestion : Status::Open;
    m_givesSecondTry = givesSecondTry;
    m_hintCount = page ? static_cast<int>(page->hints.size()) : 0;
    m_hints = 0;
    forget();
}

void Quiz::forget()
{
    m_answer.reset();
    m_draft.reset();
    m_missed.reset();
    m_unreadable = false;
    m_picked.clear();
}

void Quiz::setStatus(Status status)
{
    const bool concealed = conceals();
    m_status = status;
    if (concealed != conceals())
        Q_EMIT concealmentChanged();
    Q_EMIT changed();
}

void Quiz::pick(Pixel pixel)
{
    if (std::erase(m_picked, pixel) == 0)
        m_picked.push_back(pixel);
    if (m_kind == QuestionKind::PickOne)
        submit(m_picked);
    else
        Q_EMIT changed();
}

void Quiz::submit(const Answer &answer)
{
    if (m_status != Status::Open || !question())
        return;
    m_unreadable = !question()->canRead(answer);
    if (!m_unreadable)
        m_answer = answer;
    grade();
    if (checking() || m_unreadable)
        Q_EMIT changed();
}

void Quiz::grade()
{
    if (!checking() || !question() || !question()->solved())
        return;
    const bool right = question()->accepts(*m_answer);
    const bool again = !right && m_givesSecondTry && !m_missed;
    if (again) {
        m_draft = m_missed = std::exchange(m_answer, std::nullopt);
        m_hints = std::min(m_hints + 1, m_hintCount);
        if (m_kind == QuestionKind::PickOne)
            m_picked.clear();
    }
    setStatus(right ? Status::Right : again ? Status::Open : Status::Wrong);
    Q_EMIT graded(right);
}

void Quiz::skip()
{
    if (!conceals() || checking())
        return;
    setStatus(Status::Skipped);
    Q_EMIT skipped();
}

void Quiz::retry()
{
    forget();
    setStatus(Status::Open);
}

void Quiz::giveHint()
{
    ++m_hints;
    Q_EMIT changed();
}

} // namespace zstep
