// Findings in words. A sentence says only what its story's facts say.
#pragma once

#include "Effect.h"
#include "Wording.h"

namespace zstep {

/// Such as "Fault · 120 pixels, such as (3, 4)".
QString findingHeading(const Finding &finding);
/// `shown` is the number of the frame that was asked about.
QString causeText(const Lesson &lesson, const Finding &finding, int shown);
QString mendText(const Lesson &lesson, const Finding &finding);
/// How many pixels are wrong, and how many faults and notes there are.
QString findingsSummary(const Findings &findings);
QString effectText(const Lesson &lesson, const Effect &effect, bool animated);

QString drawName(const Lesson &lesson, const DrawName &name);
QString drawNames(const Lesson &lesson, const std::vector<DrawName> &names);
/// For two fragments at one pixel. Those of one draw are told apart by where they lie.
std::array<QString, 2> namesOfPair(const Lesson &lesson, const Frame &frame, const PixelEvent &one,
                                   const PixelEvent &other, std::span<const int> ids = {});

} // namespace zstep
