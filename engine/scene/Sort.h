// The painter's algorithm: a run of draws, put in order by the distance of their centres.
#pragma once

#include "Cancel.h"
#include "Scene.h"

namespace zstep {

/// Adds the commands for the pass's draws from `first` on. Each keeps the state that it was written under.
void addSorted(Pass &pass, std::uint32_t first, const Sorting &sorting, Cancel cancel);

} // namespace zstep
