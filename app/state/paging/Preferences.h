// The view settings that outlast a visit: themes, text size and name tags.
#pragma once

#include "ViewOptions.h"

namespace zstep {

/// Takes them from the last visit, and from now on stores each change.
void keepPreferences(ViewOptions &view);

} // namespace zstep
