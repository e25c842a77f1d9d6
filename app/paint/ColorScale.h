// The heatmap's scale, from yellow through green and teal to deep violet. Lightness falls all the way, so it
// reads the same to colour-blind eyes and in grey.
#pragma once

#include "Color.h"

namespace zstep {

/// 0 is the light end and 1 the dark one.
Rgb heatColor(double position);

} // namespace zstep
