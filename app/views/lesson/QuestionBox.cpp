#include "QuestionBox.h"

#include "AnswerInput.h"
#include "Prose.h"

#include "FindingWording.h"
#include "QuestionWording.h"
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace zstep {
namespace {

QString challengeStatus(const Session &session)
{
    const Sight *sight = session.stage.current() ? session.stage.sight() : nullptr;
    if (!sight || !sight->verdict)
        return Ui::tr("Checking…");
    const Verdict &verdict = *sight->verdict;
    if (!verdict.forbiddenControls.isEmpty())
        return Ui::tr("The scene has changes that this challenge does not allow. Start again.");
    if (verdict.wrongPixels > session.pages.current()->challenge->slack)
        return session.editor.scene()->animation.frames > 1
                   ? Ui::tr("Wrong pixels in frame %1: %2")
                         .arg(verdict.frame)
                         .arg(wholeNumber(verdict.wrongPixels))
                   : Ui::tr("Wrong pixels: %1").arg(wholeNumber(verdict.wrongPixels));
    if (session.pages.current()->challenge->goal == Goal::Claims)
        return Ui::tr("The goal is not met yet.");
    return Ui::tr("The picture is right, but the rest of the goal is not met yet.");
}

/// What is said of a first wrong answer.
QString missText(const Quiz &quiz)
{
    if (!quiz.conceals() || !quiz.missed() || !quiz.question())
        return {};
    const auto *picked = std::get_if<std::vector<Pixel>>(&*quiz.missed());
    if (quiz.kind() != QuestionKind::PickAll)
        return "✗ " + (quiz.kind() == QuestionKind::Grid
                           ? Ui::tr("The marked cells are wrong. Try once more.")
                           : Ui::tr("Not quite. Try once more."));
    const auto right = std::get<std::vector<Pixel>>(quiz.question()->rightAnswer());
    const auto hits =
        std::ranges::count_if(*picked, [&](Pixel pixel) { return std::ranges::contains(right, pixel); });
    return "✗ " + Ui::tr("Wrong picks: %1. Still to find: %2. Try once more.")
                      .arg(std::ssize(*picked) - hits)
                      .arg(std::ssize(right) - hits);
}

QString effectOfAttempt(const Session &session)
{
    const Sight *sight = session.stage.current() ? session.stage.sight() : nullptr;
    return sight && sight->effect ? effectText(session.pages.lesson(), *sight->effect,
                                               sight->moment.scene().animation.frames > 1)
                                  : QString();
}

QLabel *wrapping(QLabel *label, const char *name)
{
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace

QuestionBox::QuestionBox(Session &session)
    : m_session(session), m_pageId(session.pages.current()->id), m_input(makeBox(QBoxLayout::TopToBottom, 0)),
      m_feedback(makeBox(QBoxLayout::TopToBottom, 0.35))
{
    setRole(this, "inset");
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.5, this);
    column->setContentsMargins(ems(0.7), ems(0.6), ems(0.7), ems(0.55));
    auto *ask = new Prose(session, questionText(session.pages.lesson(), *session.pages.current()), "ask");
    ask->setFont(scaledFont(1, true));
    column->addWidget(ask);
    column->addLayout(m_input);
    column->addLayout(m_feedback);
    follow(session, this, [this] { refresh(); });
}

/// Whether the question has been answered, and its scene is no longer the one on show.
bool QuestionBox::isOutdated() const
{
    const Quiz &quiz = m_session.quiz;
    return quiz.kind() != QuestionKind::Challenge && quiz.status() != Quiz::Status::Open &&
           m_session.editor.edited();
}

void QuestionBox::refresh()
{
    // The page may have turned, with this box yet to be deleted.
    const Quiz &quiz = m_session.quiz;
    if (!m_session.pages.current() || m_session.pages.current()->id != m_pageId ||
        m_session.pages.current()->question() != quiz.kind() || quiz.kind() == QuestionKind::None)
        return;
    const bool waiting =
        quiz.question() && !quiz.question()->solved() && (quiz.checking() || !quiz.conceals());
    if (const std::tuple state(quiz.status(), quiz.picked().size(), waiting, quiz.missed().has_value(),
                               isOutdated());
        quiz.question() && std::exchange(m_inputFor, state) != state) {
        refreshInput();
    }
    const bool openChallenge = quiz.kind() == QuestionKind::Challenge && quiz.status() == Quiz::Status::Open;
    if (const std::tuple state(quiz.status(), quiz.hintsGiven(),
                               openChallenge ? challengeStatus(m_session) : missText(quiz),
                               openChallenge                          ? effectOfAttempt(m_session)
                               : quiz.conceals() && quiz.unreadable() ? unreadableText()
                                                                      : QString(),
                               isOutdated());
        std::exchange(m_feedbackFor, state) != state)
        refreshFeedback();
}

void QuestionBox::refreshInput()
{
    clearLayout(m_input);
    if (isOutdated())
        return;
    QWidget *input = makeAnswerInput(m_session);
    m_input->addWidget(input);
    // The second try goes on where the first went wrong.
    const auto fields = input->findChildren<QLineEdit *>();
    const auto wrong = std::ranges::find(fields, QVariant("wrong"),
                                         [](const QLineEdit *field) { return field->property("role"); });
    if (wrong != fields.end() && m_session.quiz.conceals()) {
        input->show();
        (*wrong)->setFocus();
        (*wrong)->selectAll();
    }
}

void QuestionBox::refreshFeedback()
{
    Quiz &quiz = m_session.quiz;
    const Page &page = *m_session.pages.current();
    clearLayout(m_feedback);
    auto *actions = makeBox(QBoxLayout::LeftToRight, 1);
    const auto offer = [&](const QString &text, const char *name, const std::function<void()> &action) {
        actions->addWidget(makeButton(text, name, "link", action));
    };

    if (quiz.status() == Quiz::Status::Open) {
        if (const QString &verdict = std::get<2>(*m_feedbackFor); !verdict.isEmpty())
            m_feedback->addWidget(wrapping(makeLabel(verdict, "wrong"), "verdict"));
        else if (!page.challenge && m_session.pages.answeredBefore())
            m_feedback->addWidget(
                wrapping(makeLabel(Ui::tr("You have answered this before, and that is on record."), "muted"),
                         "before"));
        if (const QString &effect = std::get<3>(*m_feedbackFor); !effect.isEmpty())
            m_feedback->addWidget(wrapping(makeLabel(effect), "effect"));
        for (int hint = 0; hint < quiz.hintsGiven() && hint < std::ssize(page.hints); ++hint)
            m_feedback->addWidget(new Prose(m_session, page.hints[hint], "hint-text"));
        if (quiz.hintsGiven() < std::ssize(page.hints))
            offer(quiz.hintsGiven() == 0 ? Ui::tr("Hint") : Ui::tr("Another hint"), "hint",
                  [&quiz] { quiz.giveHint(); });
        if (page.challenge && quiz.hintsGiven() == std::ssize(page.hints))
            offer(Ui::tr("Show the faults"), "last-hint", [&session = m_session] {
                session.quiz.giveHint();
                session.view.bringToFront(View::Findings);
            });
        if (!page.challenge)
            offer(Ui::tr("Show me"), "skip", [&quiz] { quiz.skip(); });
    } else if (isOutdated()) {
        m_feedback->addWidget(wrapping(
            makeLabel(
                quiz.status() == Quiz::Status::Right
                    ? Ui::tr("You were right about the lesson's own scene. The one on show has been changed.")
                    : Ui::tr("The answer is about the lesson's own scene. The one on show has been changed."),
                "muted"),
            "outdated"));
        offer(Ui::tr("Ask me again"), "retry", [&quiz] { quiz.retry(); });
    } else {
        const bool right = quiz.status() == Quiz::Status::Right;
        if (quiz.status() != Quiz::Status::Skipped)
            m_feedback->addWidget(
                wrapping(makeLabel(right ? "✓ " + Ui::tr("Right.") : "✗ " + Ui::tr("Not quite."),
                                   right ? "right" : "wrong"),
                         "verdict"));
        const int *picked = quiz.answer() ? std::get_if<int>(&*quiz.answer()) : nullptr;
        for (const QString &text : {picked ? page.choices[*picked].because : QString(), page.because})
            if (!text.isEmpty())
                m_feedback->addWidget(new Prose(m_session, text, "because"));
        if (!right)
            offer(quiz.answer() ? Ui::tr("Try again") : Ui::tr("Ask me again"), "retry",
                  [&quiz] { quiz.retry(); });
    }
    if (page.challenge)
        offer(Ui::tr("Start again"), "restart", [&session = m_session] { session.editor.reset(); });
    actions->addStretch();
    m_feedback->addLayout(actions);
}

} // namespace zstep
