// Reading and writing users' files. Everything here throws BadInput.
#pragma once

#include "Problem.h"

#include <functional>
#include <list>

#include <QSaveFile>

namespace zstep {

/// Reads a regular file, never a device or a pipe, of at most this size.
QByteArray readFile(const QString &path, qint64 mostBytes);
/// Reads UTF-8, or what a byte-order mark names.
QString readTextFile(const QString &path, qint64 mostBytes);

/// The file is replaced whole or not at all. `write` returns whether it succeeded.
void writeFile(const QString &path, const std::function<bool(QIODevice &)> &write);
void writeFile(const QString &path, const QByteArray &bytes);

/// Files that are written together. None of them appears, or replaces an older one, until commit().
class FileSet
{
public:
    FileSet() = default;
    ~FileSet();
    Q_DISABLE_COPY_MOVE(FileSet)

    void add(const QString &path, const std::function<bool(QIODevice &)> &write);
    void add(const QString &path, const QByteArray &bytes);
    /// Makes the folder if need be. One made here goes again if it stays empty.
    void addFolder(const QString &path);
    void commit();

private:
    std::list<QSaveFile> m_files;
    QStringList m_folders;
};

/// In quotes, and guarded from a spreadsheet that would run it as a formula.
QString csvCell(QString text);

} // namespace zstep
