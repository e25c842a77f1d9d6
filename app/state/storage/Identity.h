// Which record is a lesson's. Its id is not enough, since two files may have one name, and nor is its path,
// since folders move. So each lesson file is on record with its path and its traits.
#pragma once

#include "Lesson.h"

#include <QJsonObject>

namespace zstep {

struct Identity {
    QString key; ///< Its progress is stored under this: its id, with a number if another lesson has that too.
    QString origin; ///< Its edits are stored under this: where it was first opened.
    bool isNew = false;
};

/// `root` is the whole progress file.
Identity identify(const Lesson &lesson, const QJsonObject &root);
/// What is kept about the lesson under "files".
QJsonObject entryFor(const Lesson &lesson, const Identity &identity);

} // namespace zstep
