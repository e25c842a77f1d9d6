// Pages: what entering one, and answering its question, does to the rest of the state.
#include "Session.h"

#include "Controls.h"
#include "Language.h"
#include "LessonFile.h"
#include "Practice.h"
#include "SceneEdits.h"
#include "Translation.h"

#include <QDir>
#include <QRandomGenerator>

namespace zstep {
namespace {

QString inside(const QString &folder, const QString &name)
{
    return folder.isEmpty() ? QString() : QDir(folder).filePath(name);
}

} // namespace

Session::Session(const QString &dataFolder, const QString &language)
    : editor(inside(dataFolder, "edits")), progress(inside(dataFolder, "progress.json")), m_language(language)
{
    connect(&editor, &Editor::sceneChanged, this, [this] {
        m_editedThisVisit = true;
        view.change([](ViewSettings &settings) { settings.finding.reset(); });
        if (!quiz.conceals())
            stage.setScene(editor.scene());
        if (m_troubleIsRefusal)
            setTrouble({});
    });
    connect(&editor, &Editor::refused, this, [this](const QString &why) {
        setTrouble(why);
        m_troubleIsRefusal = true;
    });
    connect(&editor, &Editor::trouble, this, &Session::setTrouble);
    connect(&progress, &Progress::trouble, this, &Session::setTrouble);
    connect(&stage, &Stage::failed, this, [this](Problem problem) {
        problem.file = m_lesson.path;
        setTrouble(problem.mark.line > 0 ? problem.toString() : problem.message);
    });
    connect(&stage, &Stage::changed, this, [this] {
        if (m_answerPending)
            showAnswer();
        startPagePlay();
    });
    connect(&view, &ViewOptions::changed, this, &Session::tellNeeds);
    connect(&quiz, &Quiz::changed, this, &Session::tellNeeds);
    connect(&quiz, &Quiz::concealmentChanged, this, &Session::applyConcealment);
    connect(&quiz, &Quiz::graded, this, [this](bool right) {
        if (keepsProgress())
            progress.answer(m_identity.key, page()->id, right);
    });
    connect(&quiz, &Quiz::skipped, this, [this] {
        if (keepsProgress())
            progress.showAnswer(m_identity.key, page()->id);
    });
    connect(&quiz, &Quiz::challengeMet, this, [this] {
        if (keepsProgress())
            progress.meetChallenge(m_identity.key, page()->id, m_editedThisVisit);
    });
    connect(&m_files, &FileWatch::changed, this, &Session::reload);

    std::vector<Problem> problems;
    m_builtInOutlines = openCourse(builtInFolder(), problems);
    translateCourse();
}

/// What the class answers together is not the teacher's progress.
bool Session::keepsProgress() const
{
    return !practising() && !presenter.active();
}

void Session::show(Lesson lesson, int pageIndex)
{
    cancelLoading();
    m_original = std::move(lesson);
    m_lesson = translated(m_original, m_language);
    if (!m_original.path.isEmpty())
        m_practiceSeed = 0;
    m_identity = m_original.path.isEmpty() ? Identity() : progress.enrol(m_original);
    watchFiles();
    m_pageIndex = std::min(pageIndex, static_cast<int>(m_lesson.pages.size()) - 1);
    enterPage();
    editor.findLostPages(m_lesson, m_identity.origin, progress.pagesSeen(m_identity.key));
    setChoosing(false);

    constexpr std::size_t mostNotices = 5;
    QStringList notices;
    for (const Problem &warning :
         std::span(m_lesson.warnings).first(std::min(m_lesson.warnings.size(), mostNotices)))
        notices << (warning.mark.line > 0 ? warning.toString()
                                          : QFileInfo(warning.file).fileName() + ": " + warning.message);
    setNotice(notices.join(u'\n'));
}

void Session::practise()
{
    constexpr int firstSeeds = 9000;
    m_practiceSeed =
        practising() ? m_practiceSeed + 1 : 1 + 3 * QRandomGenerator::global()->bounded(firstSeeds / 3);
    show(practiceExercise(m_practiceSeed), 0);
}

void Session::setChoosing(bool choosing)
{
    if (std::exchange(m_choosing, choosing) == choosing)
        return;
    playback.pause();
    if (choosing)
        progress.refresh();
    Q_EMIT courseChanged();
}

void Session::goToPage(int index)
{
    if (index < 0 || index >= std::ssize(m_lesson.pages))
        return;
    m_pageIndex = index;
    enterPage();
}

const Lesson *Session::nextLesson() const
{
    const auto here = std::ranges::find(m_course, m_lesson.path, &Lesson::path);
    return here == m_course.end() || std::next(here) == m_course.end() ? nullptr : &*std::next(here);
}

void Session::setTrouble(const QString &message)
{
    m_trouble = message;
    m_troubleIsRefusal = false;
    Q_EMIT troubleChanged();
}

void Session::setNotice(const QString &message)
{
    m_notice = message;
    Q_EMIT troubleChanged();
}

void Session::step(Unit unit, Direction direction)
{
    playback.pause();
    stage.step(unit, direction);
}

void Session::zoom(double factor)
{
    const Canvas &canvas = stage.request().scene->canvas;
    Viewport viewport = view.viewport();
    viewport.zoom = std::clamp(viewport.zoom * factor, 1.0, std::max(canvas.height / 3.0, 1.0));
    if (const auto pixel = stage.current() ? stage.sight()->focus() : std::nullopt)
        viewport.centre = {(pixel->x + 0.5) / canvas.width, (pixel->y + 0.5) / canvas.height};
    view.setViewport(viewport);
}

void Session::moveSelection(int dx, int dy)
{
    const Canvas &canvas = stage.request().scene->canvas;
    const auto from = stage.request().selection ? stage.request().selection
                      : stage.current()         ? stage.sight()->focus()
                                                : std::nullopt;
    stage.select(from ? Pixel{std::clamp(from->x + dx, 0, canvas.width - 1),
                              std::clamp(from->y + dy, 0, canvas.height - 1)}
                      : Pixel{canvas.width / 2, canvas.height / 2});
}

void Session::next()
{
    if (m_pageIndex + 1 < std::ssize(m_lesson.pages))
        goToPage(m_pageIndex + 1);
    else if (practising())
        practise();
    else if (nextLesson())
        open(nextLesson()->path);
    else
        setChoosing(true);
}

void Session::setLanguage(const QString &code)
{
    m_language = code;
    installLanguage(code);
    m_lesson = practising() ? practiceExercise(m_practiceSeed) : translated(m_original, code);
    watchFiles();
    translateCourse();
    Q_EMIT languageChanged();
}

void Session::activatePixel(Pixel pixel)
{
    stage.select(pixel);
    if (quiz.wantsPixels())
        quiz.pick(pixel);
    else if (!quiz.conceals())
        view.change([](ViewSettings &settings) {
            // Someone who is editing, or using another view of the selected pixel, keeps that tab.
            settings.shown.insert(View::History);
            if (settings.front == View::Commands || settings.front == View::Code)
                settings.front = View::History;
        });
}

bool Session::editsCorners() const
{
    return view.settings().front == View::Edit && editor.allows(controls::corners);
}

void Session::addTriangle(const glm::dvec2 &position)
{
    int command = 0;
    if (!editor.edit(tr("Add a triangle"), [&](Scene &scene) {
            command = zstep::addTriangle(scene, stage.request().place.frame, position);
        }))
        return;
    editor.selectCommand(command);
    view.change([](ViewSettings &settings) { settings.bringToFront(View::Edit); });
    stage.goTo({.frame = stage.request().place.frame});
}

void Session::enterPage()
{
    if (m_troubleIsRefusal)
        setTrouble({});
    const Page *current = page();
    // A presentation shows the script, whatever has been edited before, and keeps no edits of its own.
    const QString origin = current && presenter.active() ? QString() : m_identity.origin;
    m_editedThisVisit = false;
    playback.pause();
    playback.setTarget(std::nullopt);
    quiz.enter(current);
    editor.enter({origin, current ? current->id : QString()},
                 current ? current->scene.scene : m_lesson.scene);
    stage.enter(editor.scene(), current ? std::make_shared<const Page>(*current) : nullptr, quiz.conceals());
    view.setViewport({});
    applyConcealment();
    tellNeeds();
    Q_EMIT pageChanged();
    if (!std::exchange(m_standsIn, false) && !m_original.path.isEmpty())
        progress.visit(m_original, current ? current->id : QString());
}

/// An open question shows the page's own scene, and only the main views. Its answer brings the rest.
void Session::applyConcealment()
{
    const Page *current = page();
    const bool concealed = quiz.conceals();
    playback.pause();
    if (current && current->challenge)
        editor.restrictTo(QStringList(current->challenge->allow.begin(), current->challenge->allow.end()));
    else
        editor.restrictTo(concealed ? std::optional(QStringList()) : std::nullopt);
    showPageViews();
    m_playPending = !concealed;
    m_answerPending = false;
    if (!current || current->challenge || quiz.kind() == QuestionKind::None)
        return;

    stage.setConcealed(concealed);
    if (concealed)
        editor.rebase(current->scene.scene);
    stage.setScene(concealed ? current->scene.scene : editor.scene());
    stage.goTo(current->at);
    if (!concealed)
        showAnswer();
}

/// Shows what the answer would have meant, once the question has been solved.
void Session::showAnswer()
{
    const Page *current = page();
    m_answerPending = !quiz.question() || !quiz.question()->solved();
    if (m_answerPending)
        return;
    const Answer answer = quiz.answer().value_or(quiz.question()->rightAnswer());
    if (const auto *order = std::get_if<std::vector<int>>(&answer)) {
        // The order is the page's doing, not an edit, and leaves the learner's own edits alone.
        editor.rebase(std::make_shared<const Scene>(withDrawOrder(*current->scene.scene, *order)));
        if (quiz.status() == Quiz::Status::Wrong)
            view.change([&](ViewSettings &settings) {
                settings.overlay =
                    current->order == OrderGoal::TruePicture ? Overlay::Wrong : Overlay::Overdraw;
            });
    } else if (const auto pixel = quiz.question()->pixelToShow(answer)) {
        stage.select(pixel);
    } else if (quiz.kind() == QuestionKind::PickOne) {
        stage.select(std::get<std::vector<Pixel>>(answer).front());
    } else if (current->select && !current->at.pixel && quiz.status() == Quiz::Status::Wrong) {
        stage.select(current->select);
    }
}

void Session::showPageViews()
{
    const Page *current = page();
    const bool concealed = quiz.conceals();
    view.change([&](PageViews &views) { views = PageViews::of(current, concealed); });
    if (current && current->compare && !concealed)
        stage.compareWith(current->compare->variant ? current->compare->variant->scene : nullptr);
    else
        stage.stopComparing();
}

/// Runs once the page's first sight is there, since the speed depends on how many steps there are.
void Session::startPagePlay()
{
    if (!m_playPending || !stage.request().moves.empty())
        return;
    m_playPending = false;
    const Sight &sight = *stage.sight();
    const Playing *playing = page() && page()->play && sight.playTarget ? &*page()->play : nullptr;
    const Cursor from = playing ? sight.moment.cursor : Cursor{};
    const Cursor to = playing ? *sight.playTarget : Cursor{0, sight.moment.frame->lastStep()};
    const auto steps = static_cast<double>((to.frame - from.frame) * (sight.moment.frame->lastStep() + 1) +
                                           to.step - from.step);

    const double seconds = playing ? 5 : 20;
    if (playing ? playing->wholeFrames : sight.moment.scene().animation.frames > 1)
        playback.setLevel(Playback::wholeFrames);
    else
        playback.setSpeed(playing && playing->speed ? *playing->speed : std::max(4.0, steps / seconds));
    if (!playing)
        return;
    playback.setTarget(to);
    // An animation may flicker, so it waits to be asked for.
    if (to > from && to.frame == from.frame)
        playback.play();
}

Still Session::still() const
{
    const bool current = stage.current();
    return {.lesson = &m_lesson,
            .page = current ? page() : nullptr,
            .sight = stage.sharedSight(),
            .settings = view.settings(),
            .viewport = view.viewport(),
            .hover = view.hover(),
            .picked = quiz.picked(),
            .foundOne = quiz.status() == Quiz::Status::Right,
            .handles = editsCorners() && !presenter.showsSlide()};
}

Look Session::look() const
{
    return presenter.active() ? view.settings().presenterLook : view.settings().look;
}

} // namespace zstep
