// Storing zstep's own files. Everything here throws BadInput.
#pragma once

#include "Source.h"

#include <QSaveFile>

namespace zstep {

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
