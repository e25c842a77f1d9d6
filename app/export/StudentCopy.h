// A lesson file without what only the teacher should see.
#pragma once

#include "Export.h"
#include "Lesson.h"

namespace zstep {

/// Leaves out the notes, the claims and the solutions. A challenge that is judged by its solution's picture
/// keeps just the picture.
/// The lesson as it would be written to `path`.
Lesson studentCopyOf(Lesson lesson, const QString &path, Job &job);
void exportStudentCopy(FileSet &files, const QString &path, const Lesson &lesson, Job &job);

} // namespace zstep
