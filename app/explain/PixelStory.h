// A pixel's history in words.
#pragma once

#include "Moment.h"
#include "Wording.h"

namespace zstep {

/// Why the selected pixel ends as it does and, if that is wrong, why. The moment must have a witness.
QString pixelSummary(const Lesson &lesson, const Moment &moment);
/// A few words on what became of an event, and why.
QString eventReason(const Frame &frame, const PixelEvent &event);
/// What the buffers hold at a pixel, on one line.
QString pixelReadout(const Lesson &lesson, const Moment &moment, Pixel pixel);

} // namespace zstep
