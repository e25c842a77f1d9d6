// Reading and writing users' files. Everything here throws BadInput.
#pragma once

#include "Problem.h"

#include <functional>

class QIODevice;

namespace zstep {

/// Reads a regular file, never a device or a pipe, of at most this size.
QByteArray readFile(const QString &path, qint64 mostBytes);
/// Reads UTF-8, or what a byte-order mark names.
QString readTextFile(const QString &path, qint64 mostBytes);

/// The file is replaced whole or not at all. `write` returns whether it succeeded.
void writeFile(const QString &path, const std::function<bool(QIODevice &)> &write);
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace zstep
