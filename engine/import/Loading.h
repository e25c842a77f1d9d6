// What goes along with reading a lesson and its models.
#pragma once

#include "Cancel.h"
#include "Problem.h"

#include <vector>

namespace zstep {

struct Loading {
    Cancel cancel;
    std::vector<Problem> notices; ///< What was left out, or looks like a slip.
    QStringList files;            ///< Every model file that was looked for, whether or not it is there.
};

} // namespace zstep
