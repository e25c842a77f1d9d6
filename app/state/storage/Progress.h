// What the learner has seen and answered, kept in a versioned file.
//
// Every change takes a lock, reads the file, adds to it and replaces it whole, so two windows can share it
// and a crash leaves the old one. Pages are stored by id, so a lesson may gain or lose some.
#pragma once

#include "Identity.h"
#include "Lesson.h"

#include <QJsonObject>
#include <QObject>

namespace zstep {

struct PageProgress {
    bool seen = false;
    int attempts = 0;
    bool right = false;
    bool rightFirstTime = false;
};

/// How practice has gone.
struct Drill {
    int done = 0;
    int right = 0;     ///< At the first try.
    QList<int> missed; ///< The exercises to come back to, the longest ago first.
};

class Progress : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// With an empty path, nothing is stored.
    explicit Progress(const QString &path) : m_path(path) {}

    /// Takes in what other windows have stored.
    void refresh();
    /// The other functions take a lesson by the key that this gives.
    Identity identityOf(const Lesson &lesson) const { return identify(lesson, m_root); }
    /// The same, and puts the lesson on record as it is now.
    Identity enrol(const Lesson &lesson);
    QStringList pagesSeen(const QString &lesson) const;
    PageProgress of(const QString &lesson, const QString &page) const;
    /// Pages seen, not counting those with a question that is not yet answered rightly.
    int pagesDone(const Lesson &lesson) const;
    /// Whether its last page has been seen.
    bool hasFinished(const Lesson &lesson) const;
    Drill drill() const;
    /// The name to open, and the page's id. Empty at the first launch.
    std::pair<QString, QString> lastVisit() const;
    QString lastPageOf(const QString &lesson) const;

    void visit(const Lesson &lesson, const QString &page);
    void answer(const QString &lesson, const QString &page, bool right);
    /// Once the answer has been shown, no later one is right first time.
    void showAnswer(const QString &lesson, const QString &page);
    /// A challenge counts once, when it is first met, and as an attempt only if that took an edit.
    void meetChallenge(const QString &lesson, const QString &page, bool edited);
    void practise(int seed, bool right);
    void reset();
    /// A row for each page of these lessons, and for any other page on record.
    QByteArray toCsv(const std::vector<Lesson> &course) const;

Q_SIGNALS:
    void changed();
    void wasReset();
    void trouble(const QString &message);

private:
    bool load();
    void update(const std::function<void(QJsonObject &)> &edit);

    QString m_path;
    QJsonObject m_root;
    /// Changes that the file would not take. They are tried again with the next one.
    std::vector<std::function<void(QJsonObject &)>> m_unsaved;
};

} // namespace zstep
