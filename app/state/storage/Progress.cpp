#include "Progress.h"

#include "Files.h"
#include "LessonFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace zstep {
namespace {

/// Edits an object inside another, making it if need be.
void within(QJsonObject &parent, const QString &key, const std::function<void(QJsonObject &)> &edit)
{
    QJsonObject child = parent[key].toObject();
    edit(child);
    parent[key] = child;
}

void editPage(QJsonObject &root, const QString &lesson, const QString &page,
              const std::function<void(QJsonObject &)> &edit)
{
    within(root, "lessons", [&](QJsonObject &lessons) {
        within(lessons, lesson, [&](QJsonObject &stored) {
            within(stored, "pages", [&](QJsonObject &pages) { within(pages, page, edit); });
        });
    });
}

void editQuestion(QJsonObject &root, const QString &lesson, const QString &page,
                  const std::function<void(QJsonObject &)> &edit)
{
    editPage(root, lesson, page, [&](QJsonObject &stored) {
        within(stored, "questions", [&](QJsonObject &questions) {
            if (!questions.contains(page))
                questions[page] = QJsonObject{{"attempts", 0}, {"right", false}, {"right-first-time", false}};
            within(questions, page, edit);
        });
    });
}

void addAttempt(QJsonObject &question, bool right)
{
    const int attempts = question.value("attempts").toInt();
    if (attempts == 0)
        question["right-first-time"] = right && !question.value("shown").toBool();
    question["attempts"] = attempts + 1;
    question["right"] = right || question.value("right").toBool();
}

bool wellFormed(const QJsonObject &root)
{
    if (root["version"].toInt() < 1 || !root["lessons"].isObject())
        return false;
    const QJsonObject lessons = root["lessons"].toObject();
    return std::ranges::all_of(lessons.keys(),
                               [&](const QString &id) { return lessons[id]["pages"].isObject(); });
}

} // namespace

/// Returns whether the file may be written.
bool Progress::load()
{
    if (!QFileInfo::exists(m_path)) {
        m_root = {};
        return true;
    }
    constexpr qint64 largest = 64 << 20;
    const QJsonObject root = QJsonDocument::fromJson(readFile(m_path, largest)).object();
    if (root["version"].toInt() > formatVersion) {
        Q_EMIT trouble(tr("Your progress was stored by a newer zstep, so this one leaves it as it is."));
        m_path.clear();
        return false;
    }
    if (wellFormed(root)) {
        m_root = root;
        return true;
    }
    QString aside = m_path + ".damaged";
    for (int n = 2; QFileInfo::exists(aside); ++n)
        aside = m_path + ".damaged-" + QString::number(n);
    if (!QFile::rename(m_path, aside))
        throw BadInput(tr("The file is damaged and cannot be moved aside."));
    Q_EMIT trouble(tr("Your progress file was damaged. It has been set aside as %1.")
                       .arg(QDir::toNativeSeparators(aside)));
    m_root = {};
    return true;
}

void Progress::update(const std::function<void(QJsonObject &)> &edit)
{
    QJsonObject shown = m_root;
    if (edit) {
        m_unsaved.push_back(edit);
        edit(shown);
    }
    try {
        if (!m_path.isEmpty()) {
            QDir().mkpath(QFileInfo(m_path).absolutePath());
            QLockFile lock(m_path + ".lock");
            constexpr int waitMs = 2000;
            const bool locked = lock.tryLock(waitMs);
            if (load()) {
                for (const auto &unsaved : m_unsaved)
                    unsaved(m_root);
                m_root["version"] = formatVersion;
                within(m_root, "lessons", [](QJsonObject &) {});
                shown = m_root;
                if (!m_unsaved.empty() && !locked)
                    throw BadInput(tr("The folder is read-only, full, or locked by another window."));
                if (!m_unsaved.empty())
                    storeFile(m_path, QJsonDocument(m_root).toJson());
            }
        }
        m_unsaved.clear();
    } catch (const BadInput &error) {
        if (m_unsaved.size() <= 1)
            Q_EMIT trouble(tr("Your progress cannot be stored in %1. %2")
                               .arg(QDir::toNativeSeparators(m_path), error.problem.message));
    }
    m_root = shown;
    Q_EMIT changed();
}

void Progress::refresh()
{
    update({});
}

Identity Progress::enrol(const Lesson &lesson)
{
    refresh();
    Identity identity = identityOf(lesson);
    const QJsonObject entry = entryFor(lesson, identity);
    if (std::as_const(m_root)["files"][identity.key] == entry)
        return identity;
    // zstep 0.1.0 kept one record for a built-in lesson and a file of the same name, and each goes on from
    // it.
    const bool inherits =
        identity.isNew && QFileInfo::exists(QDir(builtInFolder()).filePath(lesson.id + ".yaml")) &&
        !m_root.value("files")[lesson.id].isObject() && m_root.value("lessons")[lesson.id].isObject();
    update([entry, inherits, id = lesson.id, key = identity.key](QJsonObject &root) {
        within(root, "files", [&](QJsonObject &files) { files[key] = entry; });
        if (inherits)
            within(root, "lessons", [&](QJsonObject &lessons) { lessons[key] = lessons.value(id); });
    });
    return identity;
}

QStringList Progress::pagesSeen(const QString &lesson) const
{
    return m_root["lessons"][lesson]["pages"].toObject().keys();
}

PageProgress Progress::of(const QString &lesson, const QString &page) const
{
    const QJsonValue stored = m_root["lessons"][lesson]["pages"][page];
    const QJsonValue question = stored["questions"][page];
    return {stored.isObject(), question["attempts"].toInt(), question["right"].toBool(),
            question["right-first-time"].toBool()};
}

int Progress::pagesDone(const Lesson &lesson) const
{
    const QString key = identityOf(lesson).key;
    return static_cast<int>(std::ranges::count_if(lesson.pages, [&](const Page &page) {
        const PageProgress progress = of(key, page.id);
        return page.question() == QuestionKind::None ? progress.seen : progress.right;
    }));
}

bool Progress::hasFinished(const Lesson &lesson) const
{
    return !lesson.pages.empty() && of(identityOf(lesson).key, lesson.pages.back().id).seen;
}

Drill Progress::drill() const
{
    const QJsonValue stored = m_root["practice"];
    Drill drill{stored["done"].toInt(), stored["right"].toInt()};
    for (const QJsonValue seed : stored["missed"].toArray())
        if (seed.toInt() > 0)
            drill.missed << seed.toInt();
    return drill;
}

std::pair<QString, QString> Progress::lastVisit() const
{
    return {m_root["last"]["open"].toString(), m_root["last"]["page"].toString()};
}

QString Progress::lastPageOf(const QString &lesson) const
{
    return m_root["lessons"][lesson]["last-page"].toString();
}

void Progress::visit(const Lesson &lesson, const QString &page)
{
    const Identity identity = enrol(lesson);
    update([page, id = identity.key,
            name = lesson.isBuiltIn() ? lesson.path
                                      : QFileInfo(lesson.path).absoluteFilePath()](QJsonObject &root) {
        root["last"] = QJsonObject{{"open", name}, {"page", page}};
        if (page.isEmpty())
            return;
        editPage(root, id, page, [](QJsonObject &) {});
        within(root, "lessons", [&](QJsonObject &lessons) {
            within(lessons, id, [&](QJsonObject &stored) { stored["last-page"] = page; });
        });
    });
}

void Progress::answer(const QString &lesson, const QString &page, bool right)
{
    update([=](QJsonObject &root) {
        editQuestion(root, lesson, page, [&](QJsonObject &question) { addAttempt(question, right); });
    });
}

void Progress::showAnswer(const QString &lesson, const QString &page)
{
    update([=](QJsonObject &root) {
        editQuestion(root, lesson, page, [](QJsonObject &question) { question["shown"] = true; });
    });
}

void Progress::meetChallenge(const QString &lesson, const QString &page, bool edited)
{
    update([=](QJsonObject &root) {
        editQuestion(root, lesson, page, [&](QJsonObject &question) {
            if (edited && !question.value("right").toBool())
                addAttempt(question, true);
            question["right"] = true;
        });
    });
}

void Progress::practise(int seed, bool right)
{
    update([=](QJsonObject &root) {
        within(root, "practice", [&](QJsonObject &drill) {
            constexpr qsizetype mostMissed = 20;
            QVariantList missed = drill.value("missed").toArray().toVariantList();
            missed.removeAll(seed);
            if (!right)
                missed << seed;
            drill["missed"] = QJsonArray::fromVariantList(missed.last(std::min(missed.size(), mostMissed)));
            drill["done"] = drill.value("done").toInt() + 1;
            drill["right"] = drill.value("right").toInt() + (right ? 1 : 0);
        });
    });
}

void Progress::reset()
{
    // Edits stay, and are found through the files on record.
    update([](QJsonObject &root) { root = QJsonObject{{"files", root.value("files").toObject()}}; });
    Q_EMIT wasReset();
}

QByteArray Progress::toCsv(const std::vector<Lesson> &course) const
{
    std::vector<std::pair<QString, QString>> rows;
    for (const Lesson &lesson : course) {
        const QString key = identityOf(lesson).key;
        for (const Page &page : lesson.pages)
            rows.emplace_back(key, page.id);
    }
    for (const QString &lesson : m_root["lessons"].toObject().keys())
        for (const QString &page : m_root["lessons"][lesson]["pages"].toObject().keys())
            if (!std::ranges::contains(rows, std::pair(lesson, page)))
                rows.emplace_back(lesson, page);

    // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    QString text =
        QChar(QChar::ByteOrderMark) + QStringLiteral("lesson,page,seen,attempts,right,right-first-time\r\n");
    for (const auto &[lesson, page] : rows) {
        const PageProgress progress = of(lesson, page);
        const auto digits = [](int value) { return QString::number(value); };
        text +=
            QStringList{csvCell(lesson),           csvCell(page),          digits(progress.seen),
                        digits(progress.attempts), digits(progress.right), digits(progress.rightFirstTime)}
                .join(u',') +
            "\r\n";
    }
    return text.toUtf8();
}

} // namespace zstep
