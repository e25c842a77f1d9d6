// Running a compiled OpenGL listing on Mesa.
#pragma once

#include "Frame.h"

namespace zstep {

/// What the screen shows after each frame, top row first. Throws std::runtime_error, also for an OpenGL
/// error.
std::vector<std::vector<Rgb>> runListing(void (*listing)(), const std::shared_ptr<const Scene> &scene,
                                         int frames);

} // namespace zstep
