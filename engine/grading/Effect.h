// What an attempt at a challenge has done to the picture.
#pragma once

#include "Check.h"
#include "Finding.h"

namespace zstep {

/// Against the page's own scene, in one frame.
struct Effect {
    int frame = 0;
    std::int64_t changed = 0;
    std::int64_t mended = 0;
    std::int64_t spoiled = 0;
    std::optional<Finding> harm; ///< At one of the spoiled pixels.
};

Effect effectOf(const Page &page, const std::shared_ptr<const Scene> &attempt, const Verdict &verdict,
                Cancel cancel);

} // namespace zstep
