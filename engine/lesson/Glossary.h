// The terms that a lesson may link to.
#pragma once

#include "Lesson.h"

namespace zstep {

/// Those of the lesson, and then of the built-in lessons, in alphabetical order.
std::vector<Term> glossaryOf(const Lesson &lesson, const std::vector<Lesson> &builtIn);

} // namespace zstep
