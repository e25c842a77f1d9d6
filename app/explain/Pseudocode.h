// The algorithm in force, a line at a time.
#pragma once

#include "Moment.h"

#include <QStringList>

namespace zstep {

struct Pseudocode {
    QStringList lines;
    qsizetype current = -1; ///< The line that the cursor's step ended on.
};

Pseudocode pseudocodeFor(const Moment &moment);

} // namespace zstep
