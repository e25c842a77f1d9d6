// A frame's fragments as lines of text.
#pragma once

#include "Export.h"
#include "Timeline.h"

namespace zstep {

enum class TraceStyle { Words, Json, Csv };

/// Returns whether all of it was written.
bool writeTrace(QIODevice &out, Timeline &timeline, int frame, Region region, TraceStyle style, Job &job);
void exportTrace(FileSet &files, const QString &path, const std::shared_ptr<const Scene> &scene, int frame,
                 Job &job);

} // namespace zstep
