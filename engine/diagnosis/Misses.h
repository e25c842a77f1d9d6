// Triangles that would have covered a pixel, had they not been culled or clipped.
#pragma once

#include "Frame.h"
#include "SceneFilm.h"

namespace zstep {

enum class Loss { CulledBack, CulledFront, BeforeNear, BeyondFar };

struct Miss {
    PrimitiveRef primitive;
    Loss loss = Loss::CulledBack;
    std::int64_t step = 0; ///< Its primitive's first.
};

/// In the order of their steps.
std::vector<Miss> missesAt(const Frame &frame, Pixel pixel, Cancel cancel);

} // namespace zstep
