// A worksheet's key, as tables.
#pragma once

#include "Exercises.h"
#include "Paper.h"

namespace zstep {

/// A row for one sheet's own exercises, under a heading if it is the first.
void addSheetToKey(Paper &paper, int seed, const std::vector<Exercise> &exercises, bool first);
/// A row for each of the questions that every sheet has. They are numbered on from `firstNumber`.
void addQuestionsToKey(Paper &paper, const std::vector<Exercise> &exercises, int firstNumber);

} // namespace zstep
