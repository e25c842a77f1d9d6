#include "Breakpoint.h"

#include "Witness.h"

namespace zstep {
namespace {

/// The nearest matching step on one side of the cursor, as bands report theirs.
class Nearest
{
public:
    Nearest(std::int64_t from, Direction direction)
        : m_from(from), m_sign(direction == Direction::Forward ? 1 : -1)
    {
    }

    void offer(std::int64_t step)
    {
        const std::int64_t gap = (step - m_from) * m_sign;
        for (std::int64_t best = m_gap.load(std::memory_order_relaxed);
             gap > 0 && gap < best && !m_gap.compare_exchange_weak(best, gap);) {
        }
    }
    std::optional<std::int64_t> step() const
    {
        return m_gap == none ? std::nullopt : std::optional(m_from + m_gap * m_sign);
    }

private:
    static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();
    std::int64_t m_from;
    std::int64_t m_sign;
    std::atomic<std::int64_t> m_gap = none;
};

/// Replays the steps from `first` up to `end` for every band, and offers each fragment that meets the
/// condition.
void search(Timeline &timeline, int number, std::int64_t first, std::int64_t end, Condition condition,
            Nearest &nearest)
{
    const Frame &frame = *timeline.frame(number);
    // Only the tallies know whether a pixel was written before, and they count from the frame's start.
    const bool countsWrites = condition == Condition::Overwrite;
    const SnapshotPtr from = countsWrites ? timeline.inherited(number) : timeline.seek({number, first - 1});
    forEachBand(sceneOf(frame).canvas.region(), [&](Region band) {
        Framebuffer buffers(frame.screen(), band, countsWrites ? Tallies::On : Tallies::Off);
        restoreRows(buffers, band, from ? &from->buffers : nullptr);
        if (countsWrites)
            Replay{.frame = frame, .endStep = first, .cancel = timeline.cancel()}.run(buffers, band);
        const Observer observer{.fragment = [&](const FragmentRecord &fragment) {
            const RenderState &state = frame.draws()[fragment.primitive.draw].state;
            const bool passed = fragment.outcome == Outcome::Pass;

            if (condition == Condition::Rejection ? !passed
                : condition == Condition::Tie
                    ? fragment.isTie(state)
                    : passed && state.colorWrite && buffers.at(Layer::Writes, fragment.pixel) > 1)
                nearest.offer(fragment.step);
        }};
        Replay{.frame = frame,
               .firstStep = first,
               .endStep = end,
               .observer = &observer,
               .cancel = timeline.cancel()}
            .run(buffers, band);
    });
}

} // namespace

std::optional<Cursor> runTo(Timeline &timeline, Cursor cursor, Direction direction, Condition condition,
                            Pixel pixel)
{
    const std::int64_t lastStep = timeline.frame(cursor.frame)->lastStep();
    Nearest nearest(cursor.step, direction);
    if (condition == Condition::AtPixel) {
        observeRegion(timeline, cursor.frame, Region::of(pixel),
                      {.fragment = [&](const FragmentRecord &fragment) { nearest.offer(fragment.step); }});
    } else if (condition == Condition::WrongResult) {
        forEachWrongTurn(timeline, cursor.frame, [&](std::int64_t step) { nearest.offer(step); });
    } else {
        // Most matches are close by, so look through a window that grows.
        const bool forward = direction == Direction::Forward;
        std::int64_t edge = forward ? cursor.step + 1 : cursor.step;
        for (std::int64_t window = 1 << 14; !nearest.step() && (forward ? edge < lastStep : edge > 1);
             window *= 8) {
            const std::int64_t next =
                std::clamp<std::int64_t>(forward ? edge + window : edge - window, 1, lastStep);
            search(timeline, cursor.frame, std::min(edge, next), std::max(edge, next), condition, nearest);
            edge = next;
        }
    }
    return nearest.step() ? std::optional(Cursor{cursor.frame, *nearest.step()}) : std::nullopt;
}

} // namespace zstep
