// Endless exercises, made from a seed.
#pragma once

#include "Lesson.h"

namespace zstep {

/// A one-page lesson that asks for an outcome, a grid of depths or an order, by turns. Depths are flat
/// tenths, all different, and no pixel centre lies on an edge. The same seed gives the same exercise
/// everywhere.
Lesson practiceExercise(int seed);

/// Whether that exercise calls on nothing but these.
bool practiceSuits(int seed, const std::vector<Skill> &skills);

} // namespace zstep
