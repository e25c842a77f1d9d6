#include "Links.h"

#include "CommandChanges.h"
#include "LessonFile.h"
#include "LessonKeys.h"
#include "StudentCopy.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrlQuery>
#include <QtEndian>

namespace zstep {
namespace {

constexpr auto linkCoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

/// What follows the "#". Empty gives a null node.
Node unpacked(const QString &fragment)
{
    if (fragment.isEmpty())
        return {};
    if (fragment.section(u'.', 0, 0).toInt() > Links::formatVersion)
        throw BadInput(Links::tr("This link comes from a newer zstep."));
    if (fragment.size() > Links::longest)
        throw BadInput(Links::tr("This link is longer than the limit of %1 characters.").arg(Links::longest));

    // The first four bytes give the size, which Qt would trust.
    const QByteArray packed = QByteArray::fromBase64(fragment.section(u'.', 1).toLatin1(), linkCoding);
    const bool plausible =
        packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <= largestLessonFile;
    const QByteArray text = plausible ? qUncompress(packed) : QByteArray();
    if (text.isEmpty() || text.size() > largestLessonFile)
        throw BadInput(Links::tr("This link is damaged. Perhaps only a part of it was copied."));
    Node root = parseYaml(decodeText(text));
    expectKeys(root, {"views", "revealed", "changes", "name", "lesson"});
    if (const Node *views = root.find("views"))
        expectKeys(*views, {"at", "select", "show", "line", "corner", "overlay", "depth-as", "depth-range"});
    return root;
}

} // namespace

Links::Links(Session &session, const QUrl &site, const QString &filesFolder)
    : m_session(session), m_site(site.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment)),
      m_files(filesFolder)
{
}

QUrl Links::address() const
{
    const Pages &pages = m_session.pages;
    QUrlQuery query;
    const auto addPath = [&](const char *key, const QString &path) {
        query.addQueryItem(key, QUrl::toPercentEncoding(QDir(m_files).relativeFilePath(path), "/"));
    };
    if (pages.practising())
        query.addQueryItem("practice", QString::number(pages.practiceSeed()));
    else if (pages.lesson().isBuiltIn())
        query.addQueryItem("lesson", pages.lesson().id);
    else
        addPath("file", pages.lesson().path);
    if (const QString course = m_session.library.courseFolder(); course != builtInFolder())
        addPath("course", course);
    if (pages.current() && !pages.practising())
        query.addQueryItem("page", QString::number(pages.index() + 1));
    query.addQueryItem("lang", pages.language());
    QUrl url = m_site;
    url.setQuery(query);
    return url;
}

bool Links::needsFiles() const
{
    return !m_session.pages.lesson().files.isEmpty();
}

QUrl Links::link() const
{
    const Pages &pages = m_session.pages;
    const Lesson &lesson = pages.lesson();
    const Quiz &quiz = m_session.quiz;
    Node root = Node::map().set("views", pageKeys().write(m_session.viewsAsPage()));
    if (!quiz.conceals() && quiz.kind() != QuestionKind::None && quiz.kind() != QuestionKind::Challenge)
        root.set("revealed", flag().write(true));
    // An open question shows the page's own scene.
    const Scene &own = pages.current() ? *pages.current()->scene.scene : *lesson.scene;
    if (const Changes changes = changesBetween(own, *m_session.editor.scene());
        !changes.empty() && !quiz.conceals())
        root.set("changes", Node::list(changes));
    if (!lesson.isBuiltIn() && !pages.practising() && !needsFiles()) {
        Job job;
        root.set("name", Node::scalar(lesson.id));
        root.set("lesson", Node::scalar(lessonText(studentCopyOf(lesson, lesson.path, job), lesson.path)));
    }

    const QByteArray fragment =
        QByteArray::number(formatVersion) + '.' + qCompress(toYaml(root).toUtf8(), 9).toBase64(linkCoding);
    if (fragment.size() > longest)
        throw BadInput(tr("This is too much for a link. Save the scene, and send the file."));
    QUrl url = address();
    url.setFragment(QString::fromLatin1(fragment));
    return url;
}

bool Links::namesLesson(const QUrl &address)
{
    const QUrlQuery query(address);
    return query.hasQueryItem("lesson") || query.hasQueryItem("file") || query.hasQueryItem("practice");
}

/// Each text gets a folder to itself, so that no link replaces a file.
QString Links::storeLesson(const Node &carried) const
{
    const QByteArray text = partOf(carried, "lesson").text.toUtf8();
    const QString folder =
        m_files + "/links/" + QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(12);
    QString name = carried.find("name") ? carried.find("name")->text.left(60) : QString();
    name.removeIf([](QChar each) { return !each.isLetterOrNumber() && each != u'-'; });
    QString path = folder + u'/' + (name.isEmpty() ? "lesson" : name) + ".yaml";
    QDir().mkpath(folder);
    storeFile(path, text);
    return path;
}

void Links::follow(const QUrl &link) const
{
    const QUrlQuery query(link);
    const Node carried = unpacked(link.fragment());
    Page theirs;
    bool revealed = false;
    if (const Node *views = carried.find("views"))
        pageKeys().read(*views, theirs);
    if (const Node *given = carried.find("revealed"))
        flag().read(*given, revealed);

    const auto visit = [=, &session = m_session] {
        if (carried.isNull())
            return;
        const Node *changes = carried.find("changes");
        if (session.pages.visit(theirs, changes ? changes->items : Changes(), revealed) > 0)
            session.notices.setTrouble(
                tr("Some of the link's edits do not fit this page, and are left out."));
        if (session.pages.visiting())
            session.notices.setNotice(tr("This page is as the link has it. What you do here is not stored, "
                                         "and your own edits are safe."));
    };

    if (const int seed = query.queryItemValue("practice").toInt(); seed > 0) {
        constexpr int mostSeed = 1'000'000'000;
        m_session.pages.practise(seed % mostSeed);
        return visit();
    }
    const auto pathAt = [&](const char *key) {
        return m_files + QDir::cleanPath(u'/' + query.queryItemValue(key, QUrl::FullyDecoded)).remove("/..");
    };
    // A lesson's id has no ending and no folder, and a file is one of the user's own.
    QString name = query.queryItemValue("lesson", QUrl::FullyDecoded).remove(u'/').remove(u'.');
    if (carried.find("lesson"))
        name = storeLesson(carried);
    else if (query.hasQueryItem("file"))
        name = pathAt("file");
    if (name.startsWith(m_files) && !isFile(name))
        throw BadInput(
            tr("This address needs the file “%1”, which is not on this device. Open the file first.")
                .arg(QFileInfo(name).fileName()));
    Library &library = m_session.library;
    const auto open = [=, &library] {
        library.openAt(name, std::max(query.queryItemValue("page").toInt(), 1) - 1, visit);
    };
    const QString course = pathAt("course") + u'/';
    if (query.hasQueryItem("course") && !lessonFilesIn(course).isEmpty() &&
        QDir::cleanPath(course) != QDir::cleanPath(library.courseFolder()))
        library.loadCourse(course, open);
    else
        open();
}

} // namespace zstep
