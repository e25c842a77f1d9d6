// What every export shares.
//
// An export adds its files to a FileSet, so one that fails or is cancelled leaves nothing behind. Each may
// throw BadInput, TooMuchWork or Cancelled, and may run on any thread.
#pragma once

#include "Cancel.h"
#include "FileSet.h"

#include <QCoreApplication>
#include <QDir>

namespace zstep {

/// The translation context of the exports.
struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

/// The size of exported text, which does not follow the window's.
constexpr int exportTextSize = 16;

/// The name of a file that goes with this one: `path` with `ending` in place of its extension.
inline QString pathBeside(const QString &path, const QString &ending)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ending);
}

} // namespace zstep
