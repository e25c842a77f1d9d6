// Names the mistake in a student's rasterizer, by making the usual ones and seeing which gives the same
// output.
#pragma once

#include "Output.h"

namespace zstep {

enum class Mistake {
    UpsideDown,
    NoDepthTest,
    ReversedComparison,
    OtherTieRule,
    NoDepthWrite,
    WrongClearValue,
    HalfPixelOffset,
    ScreenLinearDistance
};

/// Every mistake that reproduces `given`, which must differ from the right output. In some scenes several do.
std::vector<Mistake> mistakesBehind(const Output &given, const Scene &scene, int frame,
                                    const Tolerance &tolerance, Cancel cancel = {});

} // namespace zstep
