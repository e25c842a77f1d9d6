#include "FileWatch.h"

#include <QDateTime>
#include <QFileInfo>

namespace zstep {
namespace {

QString stampOf(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile()
               ? QStringLiteral("%1 %2").arg(file.metadataChangeTime().toMSecsSinceEpoch()).arg(file.size())
               : QString();
}

} // namespace

FileWatch::FileWatch()
{
    // Editors save in several steps, and some replace the file.
    m_soon.setSingleShot(true);
    m_soon.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(&m_soon, &QTimer::timeout, this, [this] {
        const auto before = std::exchange(m_stamps, {});
        watch(before.keys());
        if (m_stamps != before)
            Q_EMIT changed();
    });
}

void FileWatch::watch(const QStringList &paths)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A file that was watched already keeps its stamp, or a change that is yet to be told would be missed.
    const auto before = std::exchange(m_stamps, {});
    for (const QString &path : paths) {
        m_stamps[path] = before.value(path, stampOf(path));
        for (const QString &each : {QFileInfo(path).absolutePath(), path})
            if (QFileInfo::exists(each))
                m_watcher.addPath(each);
    }
}

} // namespace zstep
