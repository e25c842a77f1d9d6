// The buffers that a student's own rasterizer wrote, and how they differ from zstep's.
#pragma once

#include "SceneFilm.h"
#include "Timeline.h"

namespace zstep {

/// Top row first. Either buffer may be missing.
struct Output {
    int width = 0;
    std::vector<Rgb> colors;
    std::vector<double> depths;
    double depthStep = 0; ///< Of the file that the depths came from, if it holds whole numbers.
};

/// A finished frame in the same form.
Output outputOf(Timeline &timeline, int frame);

struct Tolerance {
    int color = 2; ///< In 255ths.
    /// None means the largest of 1e-5, one step of the format at that depth, and one step of the file.
    std::optional<double> depth;
};

/// In row order. Only the buffers that `given` has are compared.
std::vector<Pixel> differingPixels(const Output &given, const Output &right, DepthFormat format,
                                   const Tolerance &tolerance);

} // namespace zstep
