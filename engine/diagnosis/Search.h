// Looks for the mends that make a frame right, one after another, since one fault hides the next.
#pragma once

#include "Lab.h"

namespace zstep {

struct Cure {
    Account account; ///< In the scene that the cures before it leave.
    Mend mend;
    Specimen after;
    /// It pays off only together with the cure that follows.
    bool leadsOn = false;
};

/// None of them can be left out without leaving more pixels wrong.
std::vector<Cure> searchForCures(const Specimen &start, Lab &lab);

/// An account of the same cause, at one of these pixels, that the mend is an answer to.
std::optional<Account> retell(Story story, const Mend &mend, const PixelMask &pixels, const Exam &exam,
                              Cancel cancel);

/// Wrong pixels with the same first story, told of the same draws.
struct Group {
    std::array<int, 3> signature{};
    std::vector<Account> accounts; ///< At the first of the pixels.
    std::vector<Pixel> pixels;
};
/// Of a sample of these pixels, with the largest group first.
std::vector<Group> groupsAmong(const PixelMask &pixels, const Specimen &specimen, Cancel cancel);

} // namespace zstep
