#include "Library.h"

#include "Bundle.h"
#include "Glossary.h"
#include "LessonFile.h"
#include "Translation.h"

#include <QDir>

namespace zstep {

Library::Library(Pages &pages, Progress &progress, Notices &notices)
    : m_pages(pages), m_progress(progress), m_notices(notices)
{
    connect(&m_files, &FileWatch::changed, this, &Library::reload);
    connect(&progress, &Progress::wasReset, this, &Library::changed);
    connect(&pages, &Pages::opened, this, [this] {
        cancelLoading();
        watchFiles();
        setChoosing(false);
    });
    connect(&pages, &Pages::languageChanged, this, [this] {
        watchFiles();
        translateCourse();
    });
    std::vector<Problem> problems;
    m_builtInOutlines = openCourse(builtInFolder(), problems);
    translateCourse();
}

std::vector<Term> Library::glossary() const
{
    return glossaryOf(m_pages.lesson(), m_builtIn);
}

QString Library::courseFolder() const
{
    return m_courseFolder.isEmpty() ? builtInFolder() : m_courseFolder;
}

std::vector<Lesson>::const_iterator Library::openOne() const
{
    return std::ranges::find(m_course, m_pages.lesson().path, &Lesson::path);
}

/// Whoever has finished the last lesson that the route left out is taking the whole course.
bool Library::onShortRoute() const
{
    if (openOne() == m_course.end() || !openOne()->shortRoute)
        return false;
    const auto leftOut =
        std::ranges::find(std::reverse_iterator(openOne()), m_course.rend(), false, &Lesson::shortRoute);
    return leftOut == m_course.rend() || !m_progress.hasFinished(*leftOut);
}

const Lesson *Library::nextLesson() const
{
    if (openOne() == m_course.end())
        return nullptr;
    const auto next = onShortRoute()
                          ? std::ranges::find(openOne() + 1, m_course.end(), true, &Lesson::shortRoute)
                          : openOne() + 1;
    return next == m_course.end() ? nullptr : &*next;
}

const Lesson *Library::firstSkipped() const
{
    if (!onShortRoute() || (nextLesson() && nextLesson() == &*openOne() + 1))
        return nullptr;
    const auto first = std::ranges::find_if(m_course, [&](const Lesson &lesson) {
        return !lesson.shortRoute && !m_progress.hasFinished(lesson);
    });
    return first == m_course.end() ? nullptr : &*first;
}

std::vector<Skill> Library::skills() const
{
    std::vector skills{Skill::Order};
    for (const std::vector<Lesson> *lessons : {&m_builtIn, &m_course})
        for (const Lesson &lesson : *lessons)
            if (m_progress.hasFinished(lesson))
                skills.insert(skills.end(), lesson.practice.begin(), lesson.practice.end());
    return skills;
}

void Library::setChoosing(bool choosing)
{
    if (std::exchange(m_choosing, choosing) == choosing)
        return;
    Q_EMIT choosingChanged();
    if (choosing)
        m_progress.refresh();
    Q_EMIT changed();
}

void Library::translateCourse()
{
    const auto inLanguage = [&](std::vector<Lesson> outlines) {
        for (Lesson &outline : outlines)
            outline = translated(std::move(outline), m_pages.language());
        return outlines;
    };
    m_builtIn = inLanguage(m_builtInOutlines);
    m_course = m_courseFolder.isEmpty() ? m_builtIn : inLanguage(m_courseOutlines);
    Q_EMIT changed();
}

void Library::openAt(const QString &name, int pageIndex, const std::function<void()> &then)
{
    load(name, [pageIndex](const Lesson &) { return pageIndex; }, then);
}

void Library::open(const QString &name)
{
    openAmong({name});
}

void Library::openAmong(const QStringList &paths)
{
    QString name;
    if (const auto problem = problemIn([&] { name = mainPathAmong(paths); }))
        return m_notices.setTrouble(QFileInfo(problem->file).fileName() + ": " + problem->message);
    if (isFolder(name))
        return loadCourse(name);
    // A lesson goes on from where it was left, unless that was its end.
    load(name, [this](const Lesson &lesson) {
        const int index = lesson.indexOfPage(m_progress.lastPageOf(m_progress.identityOf(lesson).key), 0);
        return index + 1 == std::ssize(lesson.pages) ? 0 : index;
    });
}

void Library::loadCourse(const QString &folder, const std::function<void()> &then)
{
    if (lessonFilesIn(folder).isEmpty())
        return m_notices.setTrouble(
            tr("There are no lesson files in %1.").arg(QDir::toNativeSeparators(folder)));
    const auto read = std::make_shared<std::pair<std::vector<Lesson>, std::vector<Problem>>>();
    beginLoading(
        folder, [=](Job &job) { read->first = openCourse(folder, read->second, job.cancel()); },
        [=, this] {
            m_courseFolder = folder == builtInFolder() ? QString() : folder;
            m_courseOutlines = std::move(read->first);
            setChoosing(true);
            translateCourse();
            if (!read->second.empty())
                m_notices.setTrouble(read->second.front().toString());
            if (then)
                then();
        });
}

std::optional<Problem> Library::startWith(const QString &name, const PageChooser &choosePage)
{
    constexpr int patienceMs = 700;
    load(name, choosePage);
    m_loader.waitFor(patienceMs);
    if (m_pages.asWritten().scene)
        return std::nullopt;

    standBy();
    setChoosing(loading());
    return m_loadingProblem;
}

void Library::standBy()
{
    m_pages.standIn(openLesson(m_builtIn.front().path));
}

void Library::start(const QString &name, int pageIndex)
{
    if (const auto problem = startWith(name, [=](const Lesson &) { return pageIndex; }))
        throw BadInput(problem->message, problem->mark, problem->file);
}

void Library::resume()
{
    m_progress.refresh();
    const std::pair last = m_progress.lastVisit();
    startWith(last.first.isEmpty() ? m_builtIn.front().path : last.first,
              [=](const Lesson &lesson) { return lesson.indexOfPage(last.second, 0); });
}

void Library::beginLoading(const QString &name, const std::function<void(Job &)> &work,
                           const std::function<void()> &done)
{
    m_loadingName = name;
    m_reloading = false;
    Q_EMIT loadingStarted();
    m_loader.start(work, [=, this](const Ending &ending) {
        m_loadingName.clear();
        m_loadingProblem = ending.problem;
        if (m_loadingProblem && m_loadingProblem->file.isEmpty())
            m_loadingProblem->file = name;
        if (m_loadingProblem || m_pages.asWritten().scene)
            m_notices.setTrouble(m_loadingProblem ? m_loadingProblem->toString() : QString());
        Q_EMIT loadingEnded();
        m_notices.attempt(done);
    });
}

void Library::load(const QString &name, const PageChooser &choosePage, const std::function<void()> &then)
{
    const auto loading = std::make_shared<Loading>();
    const auto lesson = std::make_shared<Lesson>();
    beginLoading(
        name,
        [=](Job &job) {
            loading->cancel = job.cancel();
            *lesson = openLesson(name, *loading);
            // A scene that is too large to draw must not take the open lesson's place.
            Timeline timeline(filmOf(lesson->scene));
            timeline.setCancel(job.cancel());
            timeline.frame(0);
        },
        [=, this] {
            if (!m_loadingProblem) {
                const int index = choosePage(*lesson);
                m_pages.show(std::move(*lesson), index);
                if (then)
                    then();
            } else if (m_reloading) {
                // Mending a model that the lesson has only now come to name must bring the lesson back too.
                m_files.watch(m_files.paths() + loading->files);
            }
        });
}

void Library::reload()
{
    if (!QFileInfo::exists(m_pages.asWritten().path) || (loading() && !m_reloading))
        return;
    load(m_pages.asWritten().path, [this](const Lesson &lesson) {
        return lesson.indexOfPage(m_pages.current() ? m_pages.current()->id : QString(),
                                  std::max(m_pages.index(), 0));
    });
    m_reloading = true;
}

void Library::cancelLoading()
{
    m_loader.abandon();
    m_loadingName.clear();
    Q_EMIT loadingEnded();
}

void Library::watchFiles()
{
    const bool onDisk = !m_pages.asWritten().isBuiltIn() && !m_pages.asWritten().path.isEmpty();
    m_files.watch(onDisk ? QStringList{m_pages.asWritten().path,
                                       translationPath(m_pages.asWritten().path, m_pages.language())} +
                               m_pages.asWritten().files
                         : QStringList());
}

} // namespace zstep
