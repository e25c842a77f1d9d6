// The changes that are worth trying for a story.
#pragma once

#include "Exam.h"
#include "Mend.h"

namespace zstep {

/// What an experienced programmer would try first comes first. `variant` holds the exam's scene.
std::vector<Mend> mendsFor(const Account &account, const Exam &exam, const Variant &variant);

/// The first account of this cause whose culprit, if the mend changes any draws, is among them.
std::optional<Account> accountFor(Cause cause, const Mend &mend, const Witness &witness, const Exam &exam);

/// Whether a draw that writes no colour has a plain reason: it marks the stencil, or its mesh is also drawn
/// in colour.
bool isColorlessOnPurpose(const Frame &frame, const DrawCall &draw);

} // namespace zstep
