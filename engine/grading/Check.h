// Verifies what a lesson claims, and whether a changed scene meets a challenge.
#pragma once

#include "Quantity.h"
#include "TruePicture.h"

namespace zstep {

/// What is untrue of a claim, in sentences. The claim's own scene changes are not applied here.
std::vector<Problem> refute(const Claim &claim, const Page &page, Timeline &timeline);

/// How far a changed scene is from a challenge's goal.
struct Verdict {
    std::int64_t wrongPixels = 0; ///< In the first frame found to have too many.
    int frame = 0;
    int untrueClaims = 0;
    QStringList forbiddenControls;
    bool met = false;
};
/// The frames whose pictures a challenge is judged by.
std::vector<int> judgedFrames(const Page &page);
/// The picture that a challenge asks for. It comes from the lesson, never from the changed scene, so hiding
/// the geometry gains nothing. There is none for a goal of claims, nor for a frame that a student's copy
/// leaves out.
std::optional<Picture> goalPicture(const Page &page, int frame, Cancel cancel);
Verdict judgeChallenge(const Page &page, const std::shared_ptr<const Scene> &changed, Cancel cancel = {});

/// Everything in a lesson that is untrue or cannot be asked.
std::vector<Problem> checkLesson(const Lesson &lesson);

} // namespace zstep
