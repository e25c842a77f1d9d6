// What turns one scene into another, in sentences that name the Edit tab's settings.
#pragma once

#include "Lesson.h"

namespace zstep {

/// Empty if the two draw alike by the same commands.
QString changesText(const Lesson &lesson, const Scene &from, const Scene &to);

} // namespace zstep
