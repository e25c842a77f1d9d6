// Where files come from. Whatever reads a lesson, a model, an image or a translation asks here.
//
// A path leads to the disk, into the program's own resources (":/lessons"), or into a zip archive, as if that
// were a folder ("chair.zip/chair.obj"). In a browser the disk is a tree in memory.
#pragma once

#include "Problem.h"

#include <QStringList>

namespace zstep {

/// A regular file: never a folder, a device or a pipe.
bool isFile(const QString &path);
/// An archive is a file, unless its name is written with a "/" after it.
bool isFolder(const QString &path);
/// The names of the files in a folder, sorted.
QStringList filesIn(const QString &folder);
/// With links and ".." followed, so that two names of one file come out alike. Empty if nothing is there.
QString realPath(const QString &path);
/// Whether the path goes through an archive some of whose names are not UTF-8, and so may come out garbled.
bool namesAreGuessed(const QString &path);

// These throw BadInput.

QByteArray readFile(const QString &path, qint64 mostBytes);
/// UTF-8, or what a byte-order mark names.
QString decodeText(const QByteArray &bytes);
QString readTextFile(const QString &path, qint64 mostBytes);

/// Whether the name ends like a model's, even in a format that zstep cannot read.
bool looksLikeModel(const QString &path);

} // namespace zstep
