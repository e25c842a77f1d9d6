// Lessons as HTML files that need nothing but a browser.
#pragma once

#include "Export.h"
#include "Lesson.h"

namespace zstep {

/// `lesson` is in `language` already.
void exportWalkthrough(FileSet &files, const QString &path, const Lesson &lesson, const QString &language,
                       Job &job);
/// An index at `path`, and the folder's lessons in a folder of the same name beside it.
void exportCourse(FileSet &files, const QString &path, const QString &folder, const QString &language,
                  Job &job);

} // namespace zstep
