// Several files that came together, in an archive or in one drop.
#pragma once

#include "Source.h"

namespace zstep {

/// The one to open: the lesson, or else the model. For several lessons it is their folder. An archive stands
/// for all that it holds. Throws BadInput if there is no such file, or no telling which.
QString mainPathAmong(const QStringList &paths);

} // namespace zstep
