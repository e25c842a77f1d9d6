// Reading users' files, and storing zstep's own. Everything here throws BadInput.
#pragma once

#include "Problem.h"

#include <QSaveFile>

namespace zstep {

/// Reads a regular file, never a device or a pipe, of at most this size.
QByteArray readFile(const QString &path, qint64 mostBytes);
/// UTF-8, or what a byte-order mark names.
QString decodeText(const QByteArray &bytes);
QString readTextFile(const QString &path, qint64 mostBytes);

/// Writes a file's contents, and returns whether it succeeded.
using FileWriter = std::function<bool(QIODevice &)>;
FileWriter writerOf(const QByteArray &bytes);
/// Fills a file, which appears only once it is committed.
void fillFile(QSaveFile &file, const FileWriter &write);
void commitFile(QSaveFile &file);
[[noreturn]] void failToWrite(const QString &path, int systemError);

/// Replaces a file whole or not at all, whatever it held. What a user asks for goes through a FileSet.
void storeFile(const QString &path, const FileWriter &write);
void storeFile(const QString &path, const QByteArray &bytes);

/// In quotes, and guarded from a spreadsheet that would run it as a formula.
QString csvCell(QString text);

} // namespace zstep
