// A frame's triangles as they reach the rasterizer, as the input for a student's own.
#pragma once

#include "Export.h"
#include "Scene.h"

namespace zstep {

/// The rules go beside it, as NAME-rules.txt. A frame that they do not cover is refused, with the reason.
void exportAssignment(FileSet &files, const QString &path, const std::shared_ptr<const Scene> &scene,
                      int frame, Job &job);

} // namespace zstep
