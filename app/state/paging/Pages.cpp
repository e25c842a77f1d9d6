#include "Pages.h"

#include "Language.h"
#include "Practice.h"
#include "Translation.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace zstep {

Pages::Pages(const Parts &parts, const QString &language)
    : m_stage(parts.stage), m_view(parts.view), m_playback(parts.playback), m_quiz(parts.quiz),
      m_editor(parts.editor), m_progress(parts.progress), m_notices(parts.notices), m_language(language)
{
    connect(&m_editor, &Editor::sceneChanged, this, [this] {
        m_editedThisVisit = true;
        m_view.change([](ViewSettings &settings) { settings.finding.reset(); });
        if (!m_quiz.conceals())
            m_stage.setScene(m_editor.scene());
        m_notices.dropRefusal();
    });
    connect(&m_stage, &Stage::failed, this, [this](Problem problem) {
        problem.file = m_lesson.path;
        m_notices.setTrouble(problem.mark.line > 0 ? problem.toString() : problem.message);
    });
    connect(&m_stage, &Stage::changed, this, [this] {
        if (m_answerPending)
            showAnswer();
        startPlay();
    });
    connect(&m_view, &ViewOptions::changed, this, &Pages::tellNeeds);
    connect(&m_quiz, &Quiz::changed, this, &Pages::tellNeeds);
    connect(&m_quiz, &Quiz::concealmentChanged, this, &Pages::applyPhase);
    connect(&m_quiz, &Quiz::graded, this, [this](bool right) {
        recordPractice(right);
        if (keepsProgress())
            m_progress.answer(m_identity.key, current()->id, right);
    });
    connect(&m_quiz, &Quiz::skipped, this, [this] {
        recordPractice(false);
        if (keepsProgress())
            m_progress.showAnswer(m_identity.key, current()->id);
    });
    connect(&m_quiz, &Quiz::challengeMet, this, [this] {
        if (keepsProgress())
            m_progress.meetChallenge(m_identity.key, current()->id, m_editedThisVisit);
    });
}

void Pages::show(Lesson lesson, int index)
{
    m_drafts.clear();
    m_original = std::move(lesson);
    m_lesson = translated(m_original, m_language);
    if (!m_original.path.isEmpty())
        m_practiceSeed = 0;
    m_identity = m_original.path.isEmpty() ? Identity() : m_progress.enrol(m_original);
    m_index = std::min(index, static_cast<int>(m_lesson.pages.size()) - 1);
    enter();
    recordVisit();
    m_editor.findLostPages(m_lesson, m_identity.origin, m_progress.pagesSeen(m_identity.key));
    Q_EMIT opened();

    constexpr std::size_t mostNotices = 5;
    QStringList notices;
    for (const Problem &warning :
         std::span(m_lesson.warnings).first(std::min(m_lesson.warnings.size(), mostNotices)))
        notices << (warning.mark.line > 0 ? warning.toString()
                                          : QFileInfo(warning.file).fileName() + ": " + warning.message);
    m_notices.setNotice(notices.join(u'\n'));
}

void Pages::standIn(Lesson lesson)
{
    m_original = std::move(lesson);
    m_lesson = translated(m_original, m_language);
    m_identity = m_progress.identityOf(m_original);
    m_index = 0;
    enter();
}

void Pages::practise(int seed)
{
    m_practiceSeed = seed;
    m_practiceCounted = false;
    show(practiceExercise(seed), 0);
}

void Pages::practiseWith(const std::vector<Skill> &skills)
{
    constexpr int newOnesBetween = 2;
    const QList<int> missed = m_progress.drill().missed;
    if (!missed.isEmpty() && (!practising() || m_newSinceMiss >= newOnesBetween)) {
        m_newSinceMiss = 0;
        return practise(missed.front());
    }
    constexpr int firstSeeds = 9000;
    if (m_lastNewSeed == 0)
        m_lastNewSeed = QRandomGenerator::global()->bounded(firstSeeds);
    while (!practiceSuits(++m_lastNewSeed, skills)) {
    }
    ++m_newSinceMiss;
    practise(m_lastNewSeed);
}

/// Only an exercise's first try counts.
void Pages::recordPractice(bool right)
{
    if (!practising() || m_presenting || m_visiting || std::exchange(m_practiceCounted, true))
        return;
    if (!right && m_progress.drill().missed.isEmpty())
        m_newSinceMiss = 0;
    m_progress.practise(m_practiceSeed, right);
}

void Pages::goTo(int index)
{
    if (index < 0 || index >= std::ssize(m_lesson.pages))
        return;
    if (current() && keepsProgress())
        m_drafts[current()->id] = m_quiz.conceals() ? m_quiz.draft() : std::nullopt;
    m_index = index;
    enter();
    recordVisit();
}

void Pages::recordVisit()
{
    if (!m_original.path.isEmpty())
        m_progress.visit(m_original, current() ? current()->id : QString());
}

void Pages::setLanguage(const QString &code)
{
    m_language = code;
    installLanguage(code);
    m_lesson = practising() ? practiceExercise(m_practiceSeed) : translated(m_original, code);
    Q_EMIT languageChanged();
}

std::size_t Pages::visit(const Page &theirs, const Changes &changes, bool revealed)
{
    // A page that is as the lesson has it may as well count.
    if (revealed || !changes.empty() || m_editor.edited())
        enter(true);
    if (revealed)
        m_quiz.skip();
    const Changed changed = withChanges(*m_editor.scene(), changes);
    const bool taken = changes.empty() || m_editor.edit({}, [&](Scene &scene) { scene = changed.scene; });
    m_playPending = m_answerPending = false;
    m_stage.goTo(theirs.at);
    m_stage.select(theirs.select && m_editor.scene()->canvas.region().contains(*theirs.select)
                       ? theirs.select
                       : std::nullopt);
    if (!m_quiz.conceals())
        m_view.change([&](PageViews &views) { views = PageViews::of(theirs); });
    return taken ? changed.misfits.size() : changes.size();
}

void Pages::enter(bool visiting)
{
    m_visiting = visiting;
    m_notices.dropRefusal();
    m_editedThisVisit = false;
    m_playback.pause();
    m_playback.setTarget(std::nullopt);
    m_quiz.enter(current(), !m_presenting);
    const bool own = current() && keepsProgress();
    m_answeredBefore = own && progressOf(*current()).attempts > 0;
    if (const auto draft = own ? m_drafts.take(current()->id) : std::nullopt)
        m_quiz.setDraft(*draft);

    const PageSetup setup = setUpPage(m_lesson, current(), Phase::Asked);
    Request request = setup.request;
    m_editor.enter({(current() && m_presenting) || m_visiting ? QString() : m_identity.origin,
                    current() ? current()->id : QString()},
                   request.scene);
    request.scene = m_editor.scene();
    m_stage.enter(request);
    m_view.setViewport(setup.viewport);
    applyPhase();
    tellNeeds();
    Q_EMIT changed();
}

/// An open question shows the page's own scene, and only the main views. Its answer brings the rest.
void Pages::applyPhase()
{
    const bool concealed = m_quiz.conceals();
    const PageSetup setup = setUpPage(m_lesson, current(), concealed ? Phase::Asked : Phase::Revealed);
    const Request &request = setup.request;
    m_playback.pause();
    m_editor.restrictTo(setup.allowed);
    m_view.change([&](PageViews &views) { views = setup.views; });
    request.comparing ? m_stage.compareWith(request.pinned) : m_stage.stopComparing();
    m_playPending = !concealed;
    m_answerPending = false;
    if (m_quiz.kind() == QuestionKind::None || m_quiz.kind() == QuestionKind::Challenge)
        return;

    m_stage.setConcealed(concealed);
    if (concealed)
        m_editor.rebase(request.scene);
    m_stage.setScene(concealed ? request.scene : m_editor.scene());
    m_stage.goTo(request.place);
    if (!concealed && !m_visiting)
        showAnswer();
}

/// Shows what the answer would have meant, once the question has been solved.
void Pages::showAnswer()
{
    const Page *page = current();
    m_answerPending = !m_quiz.question() || !m_quiz.question()->solved();
    if (m_answerPending)
        return;
    const Answer answer = m_quiz.answer().value_or(m_quiz.question()->rightAnswer());
    if (const auto ordered = sceneShowing(*page, answer)) {
        // The order is the page's doing, not an edit, and leaves the learner's own edits alone.
        m_editor.rebase(ordered);
        if (m_quiz.status() == Quiz::Status::Wrong)
            m_view.change([&](ViewSettings &settings) {
                settings.overlay = page->order == OrderGoal::TruePicture ? Overlay::Wrong : Overlay::Overdraw;
            });
    } else if (const auto pixel = m_quiz.question()->pixelToShow(answer)) {
        m_stage.select(pixel);
    } else if (m_quiz.kind() == QuestionKind::PickOne) {
        m_stage.select(exampleAmong(std::get<std::vector<Pixel>>(answer)));
    } else if (page->select && !page->at.pixel) {
        m_stage.select(page->select);
    }
}

/// Runs once the page's first sight is there, since the speed depends on how many steps there are.
void Pages::startPlay()
{
    if (!m_playPending || !m_stage.current() || !m_stage.request().moves.empty())
        return;
    m_playPending = false;
    const Sight &sight = *m_stage.sight();
    const Playing *playing = current() && current()->play && sight.playTarget ? &*current()->play : nullptr;
    const Cursor from = playing ? sight.moment.cursor : Cursor{};
    const Cursor to = playing ? *sight.playTarget : Cursor{0, sight.moment.frame->lastStep()};
    const auto steps = static_cast<double>((to.frame - from.frame) * (sight.moment.frame->lastStep() + 1) +
                                           to.step - from.step);

    const double seconds = playing ? 5 : 20;
    if (playing ? playing->wholeFrames : sight.moment.scene().animation.frames > 1)
        m_playback.setLevel(Playback::wholeFrames);
    else
        m_playback.setSpeed(playing && playing->speed ? *playing->speed : std::max(4.0, steps / seconds));
    if (!playing)
        return;
    m_playback.setTarget(to);
    // An animation may flicker, so it waits to be asked for.
    if (to > from && to.frame == from.frame)
        m_playback.play();
}

bool Pages::withholdsFindings() const
{
    return m_quiz.status() == Quiz::Status::Open && (m_quiz.kind() != QuestionKind::Challenge || !current() ||
                                                     m_quiz.hintsGiven() <= std::ssize(current()->hints));
}

/// A page says for itself what is wrong with its scene, so only a scene with no page is examined unasked.
void Pages::tellNeeds()
{
    Needs needs = m_view.settings().needs();
    needs.findings = (needs.findings || !current()) && !withholdsFindings();
    m_stage.setNeeds(needs);
}

} // namespace zstep
