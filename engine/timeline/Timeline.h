// The buffers at any step of any frame of one film.
//
// Nothing is recorded and nothing is undone. A seek copies the nearest earlier checkpoint and replays from
// there; checkpoints are spaced by cost, filled as seeks pass them, and held to a memory budget.
#pragma once

#include "Replay.h"

#include <map>

namespace zstep {

/// The step that has just been done.
struct Cursor {
    int frame = 0;
    std::int64_t step = 0;
    auto operator<=>(const Cursor &) const = default;
};

/// The buffers of a step's own pass, once the step is done.
struct Snapshot {
    Framebuffer buffers;
    std::int64_t step = 0;
    std::int64_t passed = 0; ///< So far in this frame.
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// What is known only once a frame has been drawn to its end.
struct FinishedFrame {
    SnapshotPtr end;
    std::vector<std::int64_t> passesByChunk;
};

/// For one thread at a time. What it hands out is immutable, and may go to any thread.
class Timeline
{
public:
    static constexpr std::size_t defaultBudget = std::size_t{120} << 20;

    explicit Timeline(std::shared_ptr<const Film> film, Tallies tallies = Tallies::Off,
                      std::size_t budgetBytes = defaultBudget);

    /// From now on, any call may throw Cancelled. The timeline stays usable afterwards.
    void setCancel(Cancel cancel) { m_cancel = cancel; }
    Cancel cancel() const { return m_cancel; }

    const std::shared_ptr<const Film> &film() const { return m_film; }
    int frameCount() const { return m_film->frameCount(); }
    Tallies tallies() const { return m_tallies; }

    /// Makes this frame the current one. Throws TooMuchWork.
    const std::shared_ptr<const Frame> &frame(int number);
    Cursor endOf(int number) { return {number, frame(number)->lastStep()}; }
    /// What the frame before left in the last pass's buffers; null for the first frame.
    SnapshotPtr inherited(int number);
    SnapshotPtr seek(Cursor cursor);
    std::shared_ptr<const FinishedFrame> finished(int number);

private:
    SnapshotPtr advance(const Frame &frame, const Snapshot *from, std::int64_t firstStep,
                        std::int64_t lastStep, std::atomic<std::int64_t> *passesByChunk = nullptr) const;
    void planCheckpoints();

    std::shared_ptr<const Film> m_film;
    Tallies m_tallies;
    std::size_t m_budget;
    Cancel m_cancel;
    std::map<int, SnapshotPtr> m_frameEnds; ///< Only for films whose frames build on one another.

    // For the current frame.
    std::shared_ptr<const Frame> m_frame;
    SnapshotPtr m_inherited;
    std::shared_ptr<const FinishedFrame> m_finished;
    std::map<std::int64_t, SnapshotPtr> m_checkpoints; ///< Null until filled.
    SnapshotPtr m_latest;
};

/// The layer that holds the picture at a step: at the end of a double-buffered frame, the front buffer.
Layer pictureLayer(const Frame &frame, std::int64_t step);

} // namespace zstep
