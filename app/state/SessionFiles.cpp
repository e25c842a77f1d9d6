// The session's dealings with files: opening, reloading and saving.
#include "Session.h"

#include "LessonFile.h"
#include "LessonKeys.h"
#include "SceneFile.h"
#include "Translation.h"

#include <QDateTime>

namespace zstep {
namespace {

int indexOfPage(const Lesson &lesson, const QString &id, int otherwise)
{
    const auto found = std::ranges::find(lesson.pages, id, &Page::id);
    return found == lesson.pages.end() ? otherwise : static_cast<int>(found - lesson.pages.begin());
}

} // namespace

void Session::translateCourse()
{
    const auto inLanguage = [&](std::vector<Lesson> outlines) {
        for (Lesson &outline : outlines)
            outline = translated(std::move(outline), m_language);
        return outlines;
    };
    m_builtIn = inLanguage(m_builtInOutlines);
    m_course = m_courseFolder.isEmpty() ? m_builtIn : inLanguage(m_courseOutlines);
    Q_EMIT courseChanged();
}

void Session::open(const QString &name)
{
    if (QFileInfo(name).isDir())
        return loadCourse(name);
    // A lesson goes on from where it was left, unless that was its end.
    load(name, [this](const Lesson &lesson) {
        const int index = indexOfPage(lesson, progress.lastPageOf(progress.identityOf(lesson).key), 0);
        return index + 1 == std::ssize(lesson.pages) ? 0 : index;
    });
}

void Session::loadCourse(const QString &folder)
{
    if (lessonFilesIn(folder).isEmpty())
        return setTrouble(tr("There are no lesson files in %1.").arg(QDir::toNativeSeparators(folder)));
    const auto read = std::make_shared<std::pair<std::vector<Lesson>, std::vector<Problem>>>();
    beginLoading(
        folder, [=](Job &job) { read->first = openCourse(folder, read->second, job.cancel()); },
        [=, this] {
            m_courseFolder = folder == builtInFolder() ? QString() : folder;
            m_courseOutlines = std::move(read->first);
            setChoosing(true);
            translateCourse();
            if (!read->second.empty())
                setTrouble(read->second.front().toString());
        });
}

std::optional<Problem> Session::startWith(const QString &name, const PageChooser &choosePage)
{
    constexpr int patienceMs = 700;
    load(name, choosePage);
    m_loader.waitFor(patienceMs);
    if (m_original.scene)
        return std::nullopt;

    m_original = openLesson(m_builtIn.front().path);
    m_lesson = translated(m_original, m_language);
    m_identity = progress.identityOf(m_original);
    m_pageIndex = 0;
    m_standsIn = true;
    enterPage();
    setChoosing(loading());
    return m_loadingProblem;
}

void Session::start(const QString &name, int pageIndex)
{
    if (const auto problem = startWith(name, [=](const Lesson &) { return pageIndex; }))
        throw BadInput(problem->message, problem->mark, problem->file);
}

void Session::resume()
{
    progress.refresh();
    const std::pair last = progress.lastVisit();
    startWith(last.first.isEmpty() ? m_builtIn.front().path : last.first,
              [=](const Lesson &lesson) { return indexOfPage(lesson, last.second, 0); });
}

void Session::beginLoading(const QString &name, const std::function<void(Job &)> &work,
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
        if (m_loadingProblem || m_original.scene)
            setTrouble(m_loadingProblem ? m_loadingProblem->toString() : QString());
        done();
    });
}

void Session::load(const QString &name, const PageChooser &choosePage)
{
    const auto loading = std::make_shared<Loading>();
    const auto lesson = std::make_shared<Lesson>();
    beginLoading(
        name,
        [=](Job &job) {
            loading->cancel = job.cancel();
            *lesson = openLesson(name, *loading);
            // A scene that is too large to draw must not take the open lesson's place.
            Timeline timeline(lesson->scene);
            timeline.setCancel(job.cancel());
            timeline.frame(0);
        },
        [=, this] {
            if (!m_loadingProblem) {
                const int index = choosePage(*lesson);
                show(std::move(*lesson), index);
            } else if (m_reloading) {
                // Mending a model that the lesson has only now come to name must bring the lesson back too.
                m_files.watch(m_files.paths() + loading->files);
            }
        });
}

void Session::reload()
{
    if (!QFileInfo::exists(m_original.path) || (loading() && !m_reloading))
        return;
    load(m_original.path, [this](const Lesson &lesson) {
        return indexOfPage(lesson, page() ? page()->id : QString(), std::max(m_pageIndex, 0));
    });
    m_reloading = true;
}

void Session::cancelLoading()
{
    m_loader.abandon();
    m_loadingName.clear();
    Q_EMIT troubleChanged();
}

void Session::watchFiles()
{
    const bool onDisk = !m_original.isBuiltIn() && !m_original.path.isEmpty();
    m_files.watch(onDisk ? QStringList{m_original.path, translationPath(m_original.path, m_language)} +
                               m_original.files
                         : QStringList());
}

QString Session::momentAsPage() const
{
    const ViewSettings &settings = view.settings();
    const Request &request = stage.request();
    const QDir folder = QFileInfo(m_lesson.path).absoluteDir();
    Page copy{.say = tr("Say here what this page shows."),
              .scene = {writeScene(*editor.scene(), folder, *m_lesson.scene)},
              .at = stage.sight()->moment.place,
              .select = request.selection,
              .overlay = settings.overlay,
              .depthAs = settings.depthAs,
              .depthRange = settings.depthRange};
    for (int n = static_cast<int>(m_lesson.pages.size()) + 1;
         copy.id.isEmpty() || indexOfPage(m_lesson, copy.id, -1) >= 0; ++n)
        copy.id = QStringLiteral("page-%1").arg(n);
    copy.show.assign(settings.shown.begin(), settings.shown.end());
    std::ranges::stable_partition(copy.show, [&](View each) { return each == settings.front; });
    if (request.comparing)
        copy.compare = Comparison{
            request.pinned ? std::optional(SceneVariant{writeScene(*request.pinned, folder, *editor.scene())})
                           : std::nullopt};
    // Indented to stand under "pages:".
    return toYaml(Node::map().set("pages", Node::list({pageKeys().write(copy)}))).section(u'\n', 1);
}

Lesson Session::sceneToSave() const
{
    // What is on show, which for a canvas that follows the view includes its size.
    return sceneAsLesson(m_original, stage.request().scene);
}

QString Session::courseFolder() const
{
    return m_courseFolder.isEmpty() ? builtInFolder() : m_courseFolder;
}

} // namespace zstep
