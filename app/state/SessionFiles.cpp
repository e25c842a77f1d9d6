// The session's dealings with files: opening, reloading and saving.
#include "Session.h"

#include "Files.h"
#include "LessonFile.h"
#include "LessonKeys.h"
#include "SceneFile.h"
#include "Translation.h"

#include <QDateTime>
#include <QtConcurrentRun>

namespace zstep {
namespace {

int indexOfPage(const Lesson &lesson, const QString &id, int otherwise)
{
    const auto found = std::ranges::find(lesson.pages, id, &Page::id);
    return found == lesson.pages.end() ? otherwise : static_cast<int>(found - lesson.pages.begin());
}

/// Whether a file holds nothing but what saving a scene wrote, so that replacing it loses no one's writing.
bool isSavedScene(const QString &path)
{
    try {
        constexpr qint64 largest = 64 << 20;
        const QString text = readTextFile(path, largest);
        const Node root = parseYaml(text);
        return text.isEmpty() ||
               (text == toYaml(root) && std::ranges::none_of(lessonKeys().names(), [&](const QString &key) {
                    return key != u"title" && root.find(key);
                }));
    } catch (const BadInput &) {
        return false;
    }
}

} // namespace

void Session::readCourse()
{
    std::vector<Problem> problems;
    const auto outlinesIn = [&](const QString &folder) {
        std::vector<Lesson> outlines = openCourse(folder, problems);
        for (Lesson &outline : outlines)
            outline = translated(std::move(outline), m_language);
        return outlines;
    };
    m_builtIn = outlinesIn(builtInFolder());
    m_course = m_courseFolder.isEmpty() ? m_builtIn : outlinesIn(m_courseFolder);
    Q_EMIT courseChanged();
    if (!problems.empty())
        setTrouble(problems.front().toString());
}

void Session::open(const QString &name)
{
    if (!QFileInfo(name).isDir()) {
        load(name, false);
    } else if (lessonFilesIn(name).isEmpty()) {
        setTrouble(tr("There are no lesson files in %1.").arg(QDir::toNativeSeparators(name)));
    } else {
        m_courseFolder = name == builtInFolder() ? QString() : name;
        setChoosing(true);
        readCourse();
    }
}

void Session::resume()
{
    progress.refresh();
    const auto [name, pageId] = progress.lastVisit();
    try {
        Lesson last = openLesson(name.isEmpty() ? m_builtIn.front().path : name);
        const int index = indexOfPage(last, pageId, 0);
        show(std::move(last), index);
    } catch (const BadInput &error) {
        show(openLesson(m_builtIn.front().path), 0);
        setTrouble(error.problem.toString());
    }
}

void Session::load(const QString &name, bool reloading)
{
    m_loadingName = name;
    m_reloading = reloading;
    Q_EMIT loadingStarted();
    m_loader.setFuture(QtConcurrent::run([name]() -> Loaded {
        Loaded loaded;
        loaded.problem = problemIn([&] {
            Lesson lesson = openLesson(name);
            // A scene that is too large to draw must not take the open lesson's place.
            Timeline(lesson.scene).frame(0);
            loaded.lesson = std::move(lesson);
        });
        if (loaded.problem && loaded.problem->file.isEmpty())
            loaded.problem->file = name;
        return loaded;
    }));
}

void Session::cancelLoading()
{
    m_loadingName.clear();
    Q_EMIT troubleChanged();
}

void Session::finishLoading()
{
    Loaded loaded = m_loader.result();
    if (std::exchange(m_loadingName, {}).isEmpty())
        return;
    setTrouble(loaded.lesson ? QString() : loaded.problem->toString());
    if (!loaded.lesson)
        return;
    // A lesson goes on from where it was left, unless that was its end.
    int index = indexOfPage(*loaded.lesson,
                            m_reloading && page() ? page()->id : progress.lastPageOf(loaded.lesson->id),
                            m_reloading ? std::max(m_pageIndex, 0) : 0);
    if (!m_reloading && index + 1 == std::ssize(loaded.lesson->pages))
        index = 0;
    show(std::move(*loaded.lesson), index);
}

void Session::watchFile()
{
    if (const QStringList watched = m_files.files() + m_files.directories(); !watched.isEmpty())
        m_files.removePaths(watched);
    const QFileInfo file(m_original.path);
    m_fileStamp.clear();
    if (m_original.isBuiltIn() || m_original.path.isEmpty())
        return;
    m_files.addPath(file.absolutePath());
    for (const QFileInfo &each : {file, QFileInfo(translationPath(m_original.path, m_language))}) {
        if (each.isFile()) {
            m_files.addPath(each.absoluteFilePath());
            m_fileStamp +=
                QStringLiteral("%1 %2 ").arg(each.metadataChangeTime().toMSecsSinceEpoch()).arg(each.size());
        }
    }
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

void Session::saveScene(const QString &path) const
{
    if (QFileInfo::exists(path) && !isSavedScene(path))
        throw BadInput(tr("This file was written by hand, and saving would lose its pages or comments. "
                          "Choose another name."),
                       {}, path);
    // What is on show, which for a canvas that follows the view includes its size.
    const QString text = lessonText({.title = m_original.title, .scene = stage.request().scene}, path);
    parseLesson(text, path);
    writeFile(path, text.toUtf8());
}

QString Session::courseFolder() const
{
    return m_courseFolder.isEmpty() ? builtInFolder() : m_courseFolder;
}

} // namespace zstep
