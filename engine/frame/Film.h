// Frames, from wherever they come. This is all that the rasterizer and the timeline know of a lesson.
#pragma once

#include "Cancel.h"
#include "Pass.h"

namespace zstep {

/// Immutable, and so safe to share between threads.
class Film
{
public:
    virtual ~Film() = default;

    virtual int frameCount() const { return 1; }
    /// At least one. The last has the same attachments in every frame.
    virtual std::vector<Pass> passesOf(int frame, Cancel cancel) const = 0;
    /// The latest frame from which replay can start with blank buffers and still reach this frame's start.
    virtual int firstFrameNeededFor(int /*frame*/) const { return 0; }
};

} // namespace zstep
