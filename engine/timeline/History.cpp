#include "History.h"

namespace zstep {
namespace {

Framebuffer startingRows(const Frame &frame, std::size_t pass, const Snapshot *inherited, Region region)
{
    Framebuffer buffers(frame.passes()[pass].attachments, region);
    restoreRows(buffers, region, inherited && pass == frame.lastPass() ? &inherited->buffers : nullptr);
    return buffers;
}

} // namespace

void observeRegion(Timeline &timeline, int frame, Region region, const Observer &observer,
                   std::optional<std::size_t> pass)
{
    const SnapshotPtr inherited = timeline.inherited(frame);
    const Frame &drawn = *timeline.frame(frame);
    const Replay replay{.frame = drawn,
                        .pass = pass.value_or(drawn.lastPass()),
                        .observer = &observer,
                        .cancel = timeline.cancel()};
    Framebuffer buffers = startingRows(drawn, replay.pass, inherited.get(), region);
    replay.run(buffers, region);
}

const PixelEvent *PixelHistory::latest(std::int64_t step) const
{
    const auto after = std::ranges::upper_bound(events, step, {}, &PixelEvent::step);
    return after == events.begin() ? nullptr : &*std::prev(after);
}

const PixelEvent *PixelHistory::latestFragment(std::int64_t step) const
{
    const PixelEvent *event = latest(step);
    while (event && !event->isFragment())
        event = latest(event->step - 1);
    return event;
}

std::optional<std::uint32_t> PixelHistory::drawThatStored(const PixelEvent &event) const
{
    if (const PixelEvent *writer = writerOf(event))
        return writer->isFragment() ? std::optional(writer->primitive.draw) : std::nullopt;
    return earlierWriter ? std::optional(earlierWriter->draw) : std::nullopt;
}

std::vector<PixelHistory> historiesOf(const Frame &frame, const Snapshot *inherited, Region row,
                                      Cancel cancel, std::optional<std::size_t> pass)
{
    pass = pass.value_or(frame.lastPass());
    Framebuffer buffers = startingRows(frame, *pass, inherited, row);
    std::vector<PixelHistory> histories;
    for (int x = row.left; x < row.right; ++x)
        histories.push_back({{x, row.top}, buffers.sample({x, row.top})});

    const auto add = [&](const FragmentRecord &record, Action action, bool wroteColor, bool wroteDepth) {
        auto &events = histories[record.pixel.x - row.left].events;
        std::optional<std::size_t> depthWriter;
        if (!events.empty())
            depthWriter = events.back().wroteDepth ? events.size() - 1 : events.back().depthWriter;
        events.push_back({record, action, wroteColor, wroteDepth, depthWriter});
    };
    const Observer observer{
        .fragment =
            [&](const FragmentRecord &fragment) {
                const RenderState &state = frame.draws()[fragment.primitive.draw].state;
                const bool passed = fragment.outcome == Outcome::Pass;
                add(fragment, Action::Draw, passed && state.colorWrite, passed && state.writesDepth());
            },
        .operation =
            [&](const Operation &operation) {
                const Clear &clear = operation.clear;
                for (const PixelHistory &history : histories) {
                    const Sample before =
                        history.events.empty() ? history.initial : history.events.back().after;
                    add({{.pixel = history.pixel, .before = before, .after = buffers.sample(history.pixel)},
                         operation.firstStep},
                        operation.action, clear.color.has_value(), clear.depth.has_value());
                }
            }};
    Replay{.frame = frame, .pass = *pass, .observer = &observer, .cancel = cancel}.run(buffers, row);
    return histories;
}

PixelHistory historyOf(Timeline &timeline, int frame, Pixel pixel, std::optional<std::size_t> pass)
{
    const SnapshotPtr inherited = timeline.inherited(frame);
    PixelHistory history = std::move(
        historiesOf(*timeline.frame(frame), inherited.get(), Region::of(pixel), timeline.cancel(), pass)
            .front());
    const Frame &drawn = *timeline.frame(frame);
    const bool meetsInheritedDepth = pass.value_or(drawn.lastPass()) == drawn.lastPass() &&
                                     history.initial.depth != toKey(drawn.screen().format, 1) &&
                                     std::ranges::any_of(history.events, [](const PixelEvent &event) {
                                         return event.isFragment() && !event.depthWriter;
                                     });
    if (meetsInheritedDepth)
        trace(timeline, frame, Region::of(pixel),
              [&](const Frame &, const FragmentRecord &, std::optional<FragmentId> storedBy) {
                  if (storedBy && storedBy->frame < frame)
                      history.earlierWriter = storedBy;
              });
    return history;
}

} // namespace zstep
