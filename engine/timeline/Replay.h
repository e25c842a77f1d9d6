// Does a range of a pass's steps again, for some of its pixels. Seeking, stepping, pixel history and
// tracing are all this one function, with different ranges and regions.
#pragma once

#include "Frame.h"

namespace zstep {

/// A fragment, with its place in the frame.
struct FragmentRecord : FragmentEvent {
    std::int64_t step = 0;
    std::int64_t number = 0;
    PrimitiveRef primitive;
};

/// Hears of what a replay does, in order. Any function may be left empty.
struct Observer {
    std::function<void(const FragmentRecord &)> fragment;
    /// In place of `fragment`, for one that must keep up with the kernel.
    std::function<void(const FragmentBlock &, PrimitiveRef)> block;
    /// Called after a clear or a present.
    std::function<void(const Operation &)> operation;
    /// Without this, a fragment's step and number only order it among those of its pixel.
    bool numbered = true;
    /// Without this, draws leave the stored colours as they are.
    bool colored = true;
};

struct Replay {
    const Frame &frame;
    std::size_t pass = frame.lastPass(); ///< Only its steps are done, and the buffers must be its own.
    std::int64_t firstStep = 0;
    std::int64_t endStep = std::numeric_limits<std::int64_t>::max();
    const Observer *observer = nullptr;
    std::atomic<std::int64_t> *passesByChunk = nullptr; ///< If set, added to.
    Cancel cancel;

    /// Clears and presents act on the region's whole rows. Returns how many fragments passed.
    std::int64_t run(Framebuffer &buffers, Region region) const;
};

/// Gives these rows what `source` holds. With no source they get what buffers hold before the first frame.
void restoreRows(Framebuffer &buffers, Region rows, const Framebuffer *source);

/// Calls `work` for each band of a canvas, on all threads.
void forEachBand(Region canvas, const std::function<void(Region)> &work);

} // namespace zstep
