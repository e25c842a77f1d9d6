#include "Trace.h"

namespace zstep {

void trace(Timeline &timeline, int frameNumber, Region region, const TraceVisitor &visit)
{
    constexpr FragmentId nobody{.frame = -1};
    std::vector<FragmentId> writers(static_cast<std::size_t>(region.width()) * region.height(), nobody);
    Framebuffer buffers(timeline.frame(frameNumber)->screen(), region);
    restoreRows(buffers, region, nullptr);

    // A stored depth may come from an earlier frame, so those are replayed too, in silence.
    for (int number = timeline.film()->firstFrameNeededFor(frameNumber); number <= frameNumber; ++number) {
        std::optional<Frame> earlier;
        const Frame &frame = number == frameNumber
                                 ? *timeline.frame(number)
                                 : earlier.emplace(timeline.film(), number, timeline.cancel());
        const Observer observer{
            .fragment =
                [&](const FragmentRecord &fragment) {
                    FragmentId &writer =
                        writers[static_cast<std::size_t>(fragment.pixel.y - region.top) * region.width() +
                                fragment.pixel.x - region.left];
                    if (number == frameNumber)
                        visit(frame, fragment, writer == nobody ? std::nullopt : std::optional(writer));
                    if (fragment.outcome == Outcome::Pass &&
                        frame.draws()[fragment.primitive.draw].state.writesDepth())
                        writer = {number, fragment.primitive.draw, fragment.number, fragment.step};
                },
            .operation =
                [&](const Operation &operation) {
                    if (operation.action == Action::Clear && operation.clear.depth)
                        std::ranges::fill(writers, nobody);
                }};
        Replay{.frame = frame, .observer = &observer, .cancel = timeline.cancel()}.run(buffers, region);
    }
}

} // namespace zstep
