#include "LessonFile.h"

#include "Bundle.h"
#include "Files.h"
#include "LessonKeys.h"
#include "Model.h"
#include "SceneFile.h"
#include "SceneKeys.h"
#include "Slips.h"
#include "Translation.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>
#include <span>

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

void addToHash(QCryptographicHash &hash, const Node *node)
{
    hash.addData(node ? node->text.toUtf8() + '\n' : "\n");
    for (std::size_t i = 0; node && i < node->items.size(); ++i) {
        addToHash(hash, node->isMap() ? &node->keys[i] : nullptr);
        addToHash(hash, &node->items[i]);
    }
}

QString digestOf(std::initializer_list<const Node *> nodes)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Node *node : nodes)
        addToHash(hash, node);
    return QString::fromLatin1(hash.result().toHex().left(8));
}

Traits traitsOf(const Node &root)
{
    Traits traits{.title = digestOf({root.find("title")}),
                  .meshes = root.find("meshes") ? digestOf({root.find("meshes")}) : QString()};
    for (const Node &page :
         root.find("pages") ? std::span(root.find("pages")->items) : std::span<const Node>())
        traits.pages << digestOf({page.find("id"), page.find("say"), page.find("ask")});
    return traits;
}

/// Like readingFile(), for the text of a lesson.
auto readingLesson(const QString &text, const QString &path, const auto &read)
{
    return readingFile(path, [&] {
        try {
            return read();
        } catch (const BadInput &error) {
            if (error.problem.file.isEmpty())
                blameSlips(text, error.problem.mark.line);
            throw;
        }
    });
}

/// Reads everything but the scenes, and hands back the keys of the top one.
Lesson parseOutline(const QString &text, const QString &path, Node &sceneNode, Cancel cancel)
{
    Node root = parseYaml(text, cancel);
    checkVersion(root);
    expectKeys(root, QStringList{"zstep"} + lessonKeys().names() + sceneKeys().names());

    Lesson lesson{.path = path,
                  .warnings = textsCutShort(text, root),
                  .traits = traitsOf(root),
                  .id = QFileInfo(path).completeBaseName()};
    for (Problem &warning : lesson.warnings)
        warning.file = path;

    Node lessonNode{Node::Kind::Map, root.mark};

    sceneNode = lessonNode;
    for (std::size_t i = 0; i < root.keys.size(); ++i)
        if (const QString &key = root.keys[i].text; !root.keys[i].is("zstep"))
            (sceneKeys().names().contains(key, Qt::CaseInsensitive) ? sceneNode : lessonNode)
                .set(key, std::move(root.items[i]));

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

void makeScenes(Lesson &lesson, const Node &sceneNode, Loading &loading)
{
    SceneReader reader(QFileInfo(lesson.path).absoluteDir(), loading);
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
        if (const Region zoom = page.zoom ? Page::regionOf(*page.zoom) : canvas;
            zoom.empty() || zoom.within(canvas) != zoom)
            throw BadInput(Messages::tr("A zoom is [x, y, width, height], inside the canvas."), page.mark);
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
    lesson.warnings.insert(lesson.warnings.end(), loading.notices.begin(), loading.notices.end());
    lesson.files = loading.files;
}

Lesson sandboxAround(const QString &model, Loading &loading)
{
    const QFileInfo file(model);
    Lesson lesson{.path = model,
                  .traits = {.title = file.fileName()},
                  .id = file.completeBaseName(),
                  .title = file.fileName()};
    lesson.scene = std::make_shared<const Scene>(sceneAroundModel(model, loading));
    lesson.warnings = loading.notices;
    lesson.files = loading.files;
    return lesson;
}

/// Adds the images that its texts show to its files, and warns of each that is not there.
void findImages(Lesson &lesson)
{
    static const QRegularExpression image(R"(!\[[^\]]*\]\((?:<([^>]*)>|([^\s)]+)))");
    for (const QRegularExpressionMatch &match : image.globalMatch(textsOf(lesson).join(u'\n'))) {
        const QUrl name(match.captured(match.lastCapturedIndex()));
        const QString file = QFileInfo(lesson.path).absoluteDir().filePath(name.path());
        if (!name.isRelative() || lesson.files.contains(file))
            continue;
        lesson.files << file;
        if (!isFile(file))
            lesson.warnings.push_back(
                {Messages::tr("The image “%1” is missing, and is left out.").arg(name.path()),
                 {},
                 lesson.path});
    }
}

Lesson parseWhole(const QString &text, const QString &path, Loading &loading)
{
    return readingLesson(text, path, [&] {
        Node sceneNode;
        Lesson lesson = parseOutline(text, path, sceneNode, loading.cancel);
        makeScenes(lesson, sceneNode, loading);
        findImages(lesson);
        return lesson;
    });
}

Lesson openLessonOrModel(const QString &path, Loading &loading)
{
    if (looksLikeModel(path))
        return readingFile(path, [&] { return sandboxAround(path, loading); });
    return parseWhole(readTextFile(path, largestLessonFile), path, loading);
}

} // namespace

Lesson parseLesson(const QString &text, const QString &path, Cancel cancel)
{
    Loading loading{cancel};
    return parseWhole(text, path, loading);
}

Lesson openOutline(const QString &path, Cancel cancel)
{
    Node sceneNode;
    const QString text = readTextFile(path, largestLessonFile);
    return readingLesson(text, path, [&] { return parseOutline(text, path, sceneNode, cancel); });
}

Scene openTopScene(const QString &path, Cancel cancel)
{
    return readingFile(path, [&] {
        Node sceneNode;
        parseOutline(readTextFile(path, largestLessonFile), path, sceneNode, cancel);
        Loading loading{cancel};
        return SceneReader(QFileInfo(path).absoluteDir(), loading).read(sceneNode);
    });
}

Lesson openLesson(const QString &name, Cancel cancel)
{
    Loading loading{cancel};
    return openLesson(name, loading);
}

Lesson openLesson(const QString &name, Loading &loading)
{
    QString path = mainPathAmong({name});
    if (const QFileInfo file(name); !isFile(name) && file.suffix().isEmpty() && file.fileName() == name) {
        path = QDir(builtInFolder()).filePath(name.toLower() + ".yaml");
        if (!isFile(path)) {
            QStringList ids;
            for (const QString &builtIn : lessonFilesIn(builtInFolder()))
                ids << QFileInfo(builtIn).completeBaseName();
            throw BadInput(Messages::tr("There is no file or built-in lesson with this name.") + u' ' +
                               suggestName(name, ids),
                           {}, name);
        }
    }
    if (!namesAreGuessed(path))
        return openLessonOrModel(path, loading);

    const QString advice = Messages::tr("Some names in this archive are not in UTF-8, so they may be garbled "
                                        "and their files not found. Unpack it, and open the files.");
    try {
        Lesson lesson = openLessonOrModel(path, loading);
        lesson.warnings.insert(lesson.warnings.begin(), {advice, {}, path});
        return lesson;
    } catch (BadInput &error) {
        error.problem.message += u' ' + advice;
        throw;
    }
}

QString builtInFolder()
{
    return QStringLiteral(":/lessons");
}

QStringList lessonFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QString &name : filesIn(folder))
        if (QDir::match({"*.yaml", "*.yml"}, name))
            paths << QDir(folder).filePath(name);
    return paths;
}

std::vector<Lesson> openCourse(const QString &folder, std::vector<Problem> &problems, Cancel cancel)
{
    std::vector<Lesson> lessons;
    for (const QString &path : lessonFilesIn(folder)) {
        try {
            lessons.push_back(openOutline(path, cancel));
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

Lesson sceneAsLesson(const Lesson &lesson, const std::shared_ptr<const Scene> &scene)
{
    Lesson saved{
        .language = lesson.language, .title = lesson.title, .scene = scene, .meshNames = lesson.meshNames};
    saved.meshNames.removeIf([&](const auto &name) { return !scene->findMesh(name.key().toStdString()); });
    return saved;
}

void addLessonFile(FileSet &files, const QString &path, const Lesson &lesson)
{
    const bool isCopy = !lesson.id.isEmpty();
    const Seal seal{isCopy ? "# A student's copy, written by zstep:" : "# A scene, saved by zstep:"};
    const QByteArray unsealed = lessonText(lesson, path).toUtf8();
    const QByteArray text = seal.on(unsealed);
    if (text.size() > largestLessonFile)
        throw BadInput(Messages::tr("The file would be larger than a lesson may be."), {}, path);
    files.add(path, text,
              {.isOwn = [&](const QByteArray &old) { return seal.holds(old) || old == unsealed; }});
}

} // namespace zstep
