// A lesson as PDF slides.
#pragma once

#include "Export.h"
#include "Lesson.h"

namespace zstep {

/// A slide for each page. A question's is the presenter's before the reveal, unless `answered`.
void exportSlides(FileSet &files, const QString &path, const Lesson &lesson, bool answered, Job &job);

} // namespace zstep
