#include "LessonFile.h"

#include "Files.h"
#include "LessonKeys.h"
#include "Model.h"
#include "SceneFile.h"
#include "SceneKeys.h"

#include <QRegularExpression>
#include <QSet>

namespace zstep {
namespace {

void checkVersion(const Node &root)
{
    const Node *version = root.find("zstep");
    if (!version)
        root.fail(Messages::tr("This is not a zstep lesson. Start the file with the line “zstep: 1”."));
    int number = 0;
    integer(1, std::numeric_limits<int>::max()).read(*version, number);
    if (number > Lesson::formatVersion)
        version->fail(Messages::tr("This lesson has format version %1, and this zstep reads up to version "
                                   "%2. Install a newer zstep.")
                          .arg(number)
                          .arg(Lesson::formatVersion));
}

/// The complaint about a character that only looks like a space or a colon rarely mentions it, and may come a
/// line late.
void blameLookalikes(const QString &text, int nearLine)
{
    static const QRegularExpression tab(R"(^ *(\t)\s*\S)");
    static const QRegularExpression space(
        R"(^(?: *|[ -]*[\w-]+:| *-)([\x{a0}\x{3000}])|^[ -]*[a-z-]+(\x{ff1a}))");
    const QStringList lines = text.split(u'\n');
    for (int line = std::max(nearLine - 1, 1); line <= std::min<qsizetype>(nearLine, lines.size()); ++line) {
        if (const auto match = tab.match(lines[line - 1]); match.hasMatch())
            throw BadInput(Messages::tr("This line is indented with a tab. Indent with spaces."),
                           {line, static_cast<int>(match.capturedEnd(1))});
        if (const auto match = space.match(lines[line - 1]); match.hasMatch())
            throw BadInput(
                Messages::tr(
                    "This is a no-break or full-width character. Type a plain space or colon in its place."),
                {line, static_cast<int>(match.capturedEnd())});
    }
}

/// Like readingFile(), for the text of a lesson.
auto readingLesson(const QString &text, const QString &path, const auto &read)
{
    return readingFile(path, [&] {
        try {
            return read();
        } catch (const BadInput &error) {
            if (error.problem.file.isEmpty())
                blameLookalikes(text, error.problem.mark.line);
            throw;
        }
    });
}

/// Reads everything but the scenes, and hands back the keys of the top one.
Lesson parseOutline(const QString &text, const QString &path, Node &sceneNode)
{
    Node root = parseYaml(text);
    checkVersion(root);
    expectKeys(root, QStringList{"zstep"} + lessonKeys().names() + sceneKeys().names());

    Node lessonNode{Node::Kind::Map, root.mark};
    sceneNode = lessonNode;
    for (std::size_t i = 0; i < root.keys.size(); ++i)
        if (const QString &key = root.keys[i].text; !root.keys[i].is("zstep"))
            (sceneKeys().names().contains(key, Qt::CaseInsensitive) ? sceneNode : lessonNode)
                .set(key, std::move(root.items[i]));

    Lesson lesson{.path = path, .id = QFileInfo(path).completeBaseName()};
    lessonKeys().read(lessonNode, lesson);
    if (lesson.title.isEmpty())
        lesson.title = lesson.id;
    QSet<QString> ids;
    for (const Page &page : lesson.pages) {
        if (ids.contains(page.id))
            throw BadInput(Messages::tr("Two pages have the id “%1”. Rename one of them.").arg(page.id),
                           page.mark);
        ids.insert(page.id);
    }
    return lesson;
}

void makeScenes(Lesson &lesson, const Node &sceneNode)
{
    SceneReader reader(QFileInfo(lesson.path).absoluteDir());
    lesson.scene = std::make_shared<const Scene>(reader.read(sceneNode));
    const auto make = [&](SceneVariant &variant, const std::shared_ptr<const Scene> &base) {
        variant.scene = variant.changes == Node::map()
                            ? base
                            : std::make_shared<const Scene>(reader.read(variant.changes, *base));
    };
    for (Page &page : lesson.pages) {
        make(page.scene, lesson.scene);
        if (page.compare && page.compare->variant)
            make(*page.compare->variant, page.scene.scene);
        for (Claim &claim : page.claims)
            if (claim.scene)
                make(*claim.scene, page.scene.scene);
        if (page.challenge)
            make(page.challenge->solution, page.scene.scene);

        const Region canvas = page.scene.scene->canvas.region();
        if (page.select && !canvas.contains(*page.select))
            throw BadInput(Messages::tr("The selected pixel is outside the canvas."), page.mark);
        constexpr int widestGrid = 6;
        if (const Region grid = page.grid ? page.gridRegion() : Region{0, 0, 1, 1};
            grid.empty() || grid.within(canvas) != grid || std::max(grid.width(), grid.height()) > widestGrid)
            throw BadInput(
                Messages::tr(
                    "A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.")
                    .arg(widestGrid),
                page.mark);
        if (!page.choices.empty() && std::ranges::none_of(page.choices, &Choice::right))
            throw BadInput(Messages::tr("None of the choices is right. Add “right: true” to one."),
                           page.mark);
    }
    lesson.warnings = reader.warnings();
}

Lesson sandboxAround(const QString &model)
{
    Lesson lesson{
        .path = model, .id = QFileInfo(model).completeBaseName(), .title = QFileInfo(model).fileName()};
    lesson.scene = std::make_shared<const Scene>(sceneAroundModel(model, lesson.warnings));
    return lesson;
}

} // namespace

Lesson parseLesson(const QString &text, const QString &path)
{
    return readingLesson(text, path, [&] {
        Node sceneNode;
        Lesson lesson = parseOutline(text, path, sceneNode);
        makeScenes(lesson, sceneNode);
        return lesson;
    });
}

Lesson openOutline(const QString &path)
{
    Node sceneNode;
    const QString text = readTextFile(path, largestLessonFile);
    return readingLesson(text, path, [&] { return parseOutline(text, path, sceneNode); });
}

Scene openTopScene(const QString &path)
{
    return readingFile(path, [&] {
        Node sceneNode;
        parseOutline(readTextFile(path, largestLessonFile), path, sceneNode);
        return SceneReader(QFileInfo(path).absoluteDir()).read(sceneNode);
    });
}

Lesson openLesson(const QString &name)
{
    QString path = name;
    if (const QFileInfo file(name); !file.isFile() && file.suffix().isEmpty() && file.fileName() == name) {
        path = QDir(builtInFolder()).filePath(name.toLower() + ".yaml");
        if (!QFileInfo::exists(path)) {
            QStringList ids;
            for (const QString &builtIn : lessonFilesIn(builtInFolder()))
                ids << QFileInfo(builtIn).completeBaseName();
            throw BadInput(Messages::tr("There is no file or built-in lesson with this name.") + u' ' +
                               suggestName(name, ids),
                           {}, name);
        }
    }
    if (looksLikeModel(path))
        return readingFile(path, [&] { return sandboxAround(path); });
    return parseLesson(readTextFile(path, largestLessonFile), path);
}

QString builtInFolder()
{
    return QStringLiteral(":/lessons");
}

QStringList lessonFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

std::vector<Lesson> openCourse(const QString &folder, std::vector<Problem> &problems)
{
    std::vector<Lesson> lessons;
    for (const QString &path : lessonFilesIn(folder)) {
        try {
            lessons.push_back(openOutline(path));
        } catch (const BadInput &error) {
            problems.push_back(error.problem);
        }
    }
    std::ranges::stable_sort(lessons, {}, &Lesson::position);
    return lessons;
}

QString lessonText(const Lesson &lesson, const QString &path)
{
    Node root = Node::map().set("zstep", Node::scalar(QString::number(Lesson::formatVersion)));
    const Node own = lessonKeys().write(lesson);
    const Node scene = writeScene(*lesson.scene, QFileInfo(path).absoluteDir());
    // The scene goes between the lesson's heading and its pages.
    const qsizetype pages = lessonKeys().names().indexOf("pages");
    for (const QString &key :
         lessonKeys().names().first(pages) + sceneKeys().names() + lessonKeys().names().sliced(pages))
        if (const Node *value = own.find(key) ? own.find(key) : scene.find(key))
            root.set(key, *value);
    return toYaml(root);
}

} // namespace zstep
