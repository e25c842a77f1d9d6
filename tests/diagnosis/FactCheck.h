// Checks a finding's clauses against the trace and the scene's geometry, with none of the diagnosis's code.
#pragma once

#include "Finding.h"

namespace zstep {

/// Those that are false.
std::vector<Clause> falseClauses(const Finding &finding);

} // namespace zstep
