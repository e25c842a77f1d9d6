// Tells when any of some files has been saved, made or replaced.
#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace zstep {

class FileWatch : public QObject
{
    Q_OBJECT

public:
    FileWatch();

    /// In place of those before. A file need not exist yet.
    void watch(const QStringList &paths);
    QStringList paths() const { return m_stamps.keys(); }

Q_SIGNALS:
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_soon;
    QHash<QString, QString> m_stamps;
};

} // namespace zstep
