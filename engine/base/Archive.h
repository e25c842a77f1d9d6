// A zip file, read as a tree of files.
#pragma once

#include "Problem.h"

#include <QStringList>

#include <memory>
#include <vector>

struct zip;

namespace zstep {

class Archive
{
public:
    /// One that cannot be opened has no files.
    explicit Archive(const QString &path);

    /// Each file's path within the archive.
    const QStringList &files() const { return m_files; }
    /// Whether some are in a code page, which an archive does not name.
    bool namesAreGuessed() const { return m_namesAreGuessed; }
    /// As the archive states it. No more than that is ever unpacked.
    qint64 sizeOf(const QString &file) const;
    /// Throws BadInput.
    QByteArray read(const QString &file) const;

    /// An archive of these files, each under its path from `folder`. Throws BadInput.
    static void write(const QString &path, const QString &folder, const QStringList &files);

private:
    std::shared_ptr<zip> m_zip;
    QStringList m_files;
    std::vector<std::uint64_t> m_entries; ///< Of each file.
    bool m_namesAreGuessed = false;
};

} // namespace zstep
