// Everything that happens at one pixel, found by replaying just that pixel.
#pragma once

#include "Trace.h"

namespace zstep {

// These are about a frame's last pass, unless they are given another.

/// Replays a whole pass for the pixels of one region, in buffers of its own.
void observeRegion(Timeline &timeline, int frame, Region region, const Observer &observer,
                   std::optional<std::size_t> pass = {});

/// A fragment, a clear or a present. For the last two, only `step`, `pixel`, `before` and `after` are set.
struct PixelEvent : FragmentRecord {
    Action action = Action::Draw;
    bool wroteColor = false;
    bool wroteDepth = false;
    /// The event that wrote `before.depth`. None means that it was there when the frame began.
    std::optional<std::size_t> depthWriter;

    bool isFragment() const { return action == Action::Draw; }
};

struct PixelHistory {
    Pixel pixel;
    Sample initial;
    std::vector<PixelEvent> events;
    /// The fragment of an earlier frame that wrote `initial.depth`, if one of this frame meets it.
    std::optional<FragmentId> earlierWriter;

    /// The last event at or before this step, or null.
    const PixelEvent *latest(std::int64_t step) const;
    const PixelEvent *latestFragment(std::int64_t step) const;
    /// The draw that wrote the depth which this event met, in whichever frame.
    std::optional<std::uint32_t> drawThatStored(const PixelEvent &event) const;
    const PixelEvent *writerOf(const PixelEvent &event) const
    {
        return event.depthWriter ? &events[*event.depthWriter] : nullptr;
    }
};

/// The history of each pixel in part of one row. `inherited` is what Timeline::inherited() gave.
std::vector<PixelHistory> historiesOf(const Frame &frame, const Snapshot *inherited, Region row,
                                      Cancel cancel, std::optional<std::size_t> pass = {});
PixelHistory historyOf(Timeline &timeline, int frame, Pixel pixel, std::optional<std::size_t> pass = {});

} // namespace zstep
