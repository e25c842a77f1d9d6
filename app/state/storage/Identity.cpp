#include "Identity.h"

#include "LessonFile.h"
#include "Model.h"

#include <QDir>
#include <QJsonArray>

namespace zstep {
namespace {

QString placeOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

bool isNamedByFile(const QString &id, const QString &path)
{
    return id == QFileInfo(path).completeBaseName();
}

/// If a whole course was moved, the lesson has the same place in it. Another file in that place has the
/// better claim.
bool hasMovedElsewhere(const QString &from, const QString &here)
{
    const QStringList before = from.split(u'/');
    const QStringList now = here.split(u'/');
    for (qsizetype kept = 2; kept < std::min(before.size(), now.size()); ++kept)
        if (const QString other = (now.first(now.size() - kept) + before.last(kept)).join(u'/');
            other != here && QFileInfo::exists(other))
            return true;
    return false;
}

/// A lesson held against one entry.
class Candidate
{
public:
    Candidate(const Lesson &lesson, const QJsonValue &entry)
        : m_lesson(lesson), m_here(placeOf(lesson.path)), m_there(entry["path"].toString()),
          m_id(entry["id"].toString()), m_traits{entry["title"].toString(), entry["meshes"].toString(),
                                                 entry["pages"].toVariant().toStringList()},
          m_sharedPages(std::ranges::count_if(
              m_traits.pages, [&](const QString &page) { return lesson.traits.pages.contains(page); }))
    {
    }

    /// A revised lesson keeps something of what it had.
    bool isSameFile() const
    {
        return m_here == m_there &&
               (sameTitle() || (!m_traits.meshes.isEmpty() && m_traits.meshes == m_lesson.traits.meshes) ||
                m_sharedPages > 0);
    }

    /// Greater is surer, and {0, 0} means that it is another lesson.
    std::pair<int, qsizetype> likeness() const
    {
        const bool unchanged = m_traits == m_lesson.traits;
        const bool sameId = m_id == m_lesson.id;
        if (sameId && isSameFile())
            return {unchanged ? 5 : 3, m_sharedPages};

        const bool mostlySame =
            sameTitle() &&
            (m_traits.pages.isEmpty() ? unchanged : 2 * m_sharedPages >= m_traits.pages.size());
        // An id that was written on purpose holds for every copy.
        if (sameId && mostlySame && !isNamedByFile(m_id, m_there) && !isNamedByFile(m_id, m_here) &&
            m_traits.meshes == m_lesson.traits.meshes)
            return {1, m_sharedPages};
        const bool renamed = unchanged && !looksLikeModel(m_here) && isNamedByFile(m_id, m_there) &&
                             isNamedByFile(m_lesson.id, m_here);
        const bool sameFolderName = QFileInfo(m_here).dir().dirName() == QFileInfo(m_there).dir().dirName();
        const bool retitled = !m_traits.meshes.isEmpty() && m_traits.meshes == m_lesson.traits.meshes &&
                              !m_traits.pages.isEmpty() && m_traits.pages == m_lesson.traits.pages;
        if ((renamed || (sameId && (mostlySame || retitled || (sameTitle() && sameFolderName)))) &&
            !m_there.isEmpty() && !QFileInfo::exists(m_there) && !hasMovedElsewhere(m_there, m_here))
            return {unchanged ? 4 : 2, m_sharedPages + (sameFolderName ? m_traits.pages.size() + 1 : 0)};
        return {};
    }

private:
    bool sameTitle() const { return m_traits.title == m_lesson.traits.title; }

    const Lesson &m_lesson;
    QString m_here;
    QString m_there;
    QString m_id;
    Traits m_traits;
    qsizetype m_sharedPages;
};

/// Progress from zstep 0.1.0 has no entry. It goes to a lesson that has its id and some of its pages, unless
/// it was last used for another file.
bool mayTakeItsId(const Lesson &lesson, const QJsonObject &root)
{
    if (root["files"].toObject().contains(lesson.id) ||
        QFileInfo::exists(QDir(builtInFolder()).filePath(lesson.id + ".yaml")))
        return false;
    const QJsonValue pages = root["lessons"][lesson.id]["pages"];
    const QString last = root["last"]["open"].toString();
    const QJsonObject files = root["files"].toObject();
    const bool lastIsOnRecord = std::any_of(
        files.begin(), files.end(), [&](const QJsonValue &entry) { return entry["path"] == placeOf(last); });
    const bool usedForAnother = !lastIsOnRecord && isNamedByFile(lesson.id, last) &&
                                QFileInfo::exists(last) && placeOf(last) != placeOf(lesson.path);
    return pages.isUndefined() ||
           (!usedForAnother &&
            std::ranges::any_of(lesson.pages, [&](const Page &page) { return pages[page.id].isObject(); }));
}

QString numbered(const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    QString free = name;
    for (int number = 2; isTaken(free); ++number)
        free = name + " (" + QString::number(number) + u')';
    return free;
}

} // namespace

Identity identify(const Lesson &lesson, const QJsonObject &root)
{
    const QJsonObject files = root["files"].toObject();
    if (lesson.isBuiltIn())
        return {numbered(lesson.id, [&](const QString &key) { return files[key]["path"].isString(); }),
                lesson.id};

    Identity identity;
    std::pair<int, qsizetype> best;
    QStringList origins;
    for (auto entry = files.begin(); entry != files.end(); ++entry) {
        const Candidate candidate(lesson, *entry);
        origins << QJsonValue(*entry)["origin"].toString();
        if (const auto likeness = candidate.likeness(); likeness > best) {
            best = likeness;
            identity = {entry.key(), origins.back()};
        } else if (best.first == 0 && candidate.isSameFile()) {
            // A new id starts the progress afresh, and leaves the edits.
            identity.origin = origins.back();
        }
    }
    if (best.first > 0)
        return identity;
    const bool takesItsId = mayTakeItsId(lesson, root);
    // zstep 0.1.0 noted only the last lesson's path, so that one's edits alone can follow a move.
    if (const QString last = root["last"]["open"].toString();
        takesItsId && identity.origin.isEmpty() &&
        QFileInfo(last).fileName() == QFileInfo(lesson.path).fileName() && !QFileInfo::exists(last) &&
        !origins.contains(last))
        identity.origin = last;
    return {takesItsId
                ? lesson.id
                : numbered(lesson.id,
                           [&](const QString &key) { return key == lesson.id || files.contains(key); }),
            !identity.origin.isEmpty()
                ? identity.origin
                : numbered(QFileInfo(lesson.path).absoluteFilePath(),
                           [&](const QString &origin) { return origins.contains(origin); }),
            true};
}

QJsonObject entryFor(const Lesson &lesson, const Identity &identity)
{
    if (lesson.isBuiltIn())
        return {{"id", lesson.id}};
    return {{"id", lesson.id},
            {"path", placeOf(lesson.path)},
            {"origin", identity.origin},
            {"title", lesson.traits.title},
            {"meshes", lesson.traits.meshes},
            {"pages", QJsonArray::fromStringList(lesson.traits.pages)}};
}

} // namespace zstep
