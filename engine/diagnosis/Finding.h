// What is wrong with a frame, found by experiment: facts read from pixels' histories, and changes that have
// been seen to work. docs/why.md has the method.
#pragma once

#include "Exam.h"
#include "Mend.h"

namespace zstep {

enum class Grade {
    Fault, ///< It makes pixels wrong.
    Note,  ///< It may be meant.
};

struct Finding {
    Grade grade = Grade::Fault;
    /// At a telling pixel. Its facts hold in the frame of `exam`.
    Account account;
    std::shared_ptr<const Exam> exam;
    /// Other faults hide this one, so `exam` is of the scene with those mended.
    bool hidden = false;
    std::vector<std::string> meshes; ///< The one to change first.
    std::vector<DrawName> alike;     ///< Other draws that a note is as true of.
    PixelMask pixels;

    std::vector<Mend> mends; ///< None if nothing that was tried works.
    /// The scene with them applied, in which `pixels` are right, or for a note changed.
    std::shared_ptr<const Scene> mended;
    bool needsOthers = false;    ///< `mended` has the mends of other faults too.
    std::vector<DrawName> hides; ///< Draws that show now, and not at all in `mended`.
    std::int64_t spoils = 0;     ///< How many right pixels are wrong in `mended`.
    int command = -1;            ///< The place of the command to look at; -1 is the scene itself.

    Cause cause() const { return plotOf(account.story).cause; }
};

struct Findings {
    std::shared_ptr<const Exam> exam;
    std::vector<Finding> list;           ///< Faults before notes, and the largest first.
    std::shared_ptr<const Scene> mended; ///< With every fault's mend applied.

    bool anyFault() const { return !list.empty() && list.front().grade == Grade::Fault; }
    /// Those that account for a pixel, each told of that pixel if its facts hold there.
    std::vector<Finding> at(Pixel pixel, Cancel cancel) const;
};

/// Throws Cancelled or TooMuchWork.
Findings findingsOf(Timeline &timeline, int frame);
/// The same, for a frame that has been examined already.
Findings findingsOf(std::shared_ptr<const Exam> exam, Cancel cancel);

} // namespace zstep
