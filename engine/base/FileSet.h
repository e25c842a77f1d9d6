// The files that a user asks zstep to write, and the one rule on what they may replace:
//
//   zstep's own earlier output of the same kind, unchanged, may always be replaced. Any other file may be
//   replaced only if the user named it, and never if it is a lesson, a model or a translation.
#pragma once

#include "Files.h"

#include <list>

namespace zstep {

struct Replacing {
    bool named = true; ///< The user gave this very name, and not that of a file that it goes with.
    /// Whether these contents are what writing such a file gave before.
    std::function<bool(const QByteArray &)> isOwn;
};

/// Files that are written together. None of them appears, or replaces an older one, until commit().
/// Everything here throws BadInput.
class FileSet
{
public:
    FileSet() = default;
    ~FileSet();
    Q_DISABLE_COPY_MOVE(FileSet)

    void add(const QString &path, const FileWriter &write, const Replacing &replacing = {});
    void add(const QString &path, const QByteArray &bytes, const Replacing &replacing = {});
    /// Makes the folder, and those above it, if need be. One made here goes again if it stays empty.
    void addFolder(const QString &path);
    bool has(const QString &path) const;
    /// Returns the files' paths.
    QStringList commit();

private:
    std::list<QSaveFile> m_files;
    QStringList m_folders; ///< The deepest first.
};

/// A set of one file.
void writeFile(const QString &path, const QByteArray &bytes, const Replacing &replacing = {});

/// A last line with a checksum of the rest, by which zstep knows a text of its own that nobody has changed.
struct Seal {
    QByteArray opening; ///< What starts a comment in the file's format, and the kind of file.
    QByteArray closing;

    QByteArray line(const QByteArray &sha1) const;
    QByteArray on(const QByteArray &text) const;
    bool holds(const QByteArray &text) const;
};

} // namespace zstep
