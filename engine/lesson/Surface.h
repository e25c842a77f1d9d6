// Surfaces from the formulas in a lesson.
#pragma once

#include "Cancel.h"
#include "Mesh.h"

namespace zstep {

/// Throws BadInput if a formula cannot be read, or has no finite value at some sample.
Geometry makeSurface(const Formulas &formulas, Samples samples, Topology topology, Cancel cancel);

} // namespace zstep
