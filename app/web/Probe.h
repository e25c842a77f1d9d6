// What a script may ask of the running program, since a canvas tells it nothing. The browser tests click
// where this says that things are. It changes nothing.
#pragma once

#include "Session.h"

namespace zstep::web {

/// Gives the page `zstep.describe()` and `zstep.checksums()`.
void offerProbe(const Session &session);

} // namespace zstep::web
