// One frame of a scene, indexed so that any step can be found without drawing.
//
// A *step* is a place where the cursor can rest: the frame's start and end, a clear, a state change, a sort,
// a present, a fragment, or a primitive that has no fragments. Coverage does not depend on the buffers, so
// the steps are counted once, and running totals for chunks of primitives turn a step's number into its
// meaning. Memory grows with primitives, never with fragments.
#pragma once

#include "Rasterizer.h"
#include "Schedule.h"

namespace zstep {

/// What a step is.
struct Stop {
    std::int64_t step = 0;
    Action action = Action::Start;
    std::size_t operation = 0;
    std::int64_t fragment = 0; ///< This fragment's number; for other steps, the number of fragments before.

    // For a step of a draw that has any primitives:
    std::optional<PrimitiveRef> primitive;
    std::optional<Pixel> pixel; ///< None if the primitive has no fragments.
    std::int64_t primitiveFirstStep = 0;
    std::int64_t primitiveEndStep = 0;

    /// How many fragments have been tested once this step is done.
    std::int64_t tested() const { return fragment + (pixel ? 1 : 0); }
};

/// A run of one operation's primitives, or a whole operation that has none.
struct Chunk {
    std::size_t operation = 0;
    std::size_t firstPosition = 0; ///< Within the operation.
    std::size_t firstSlot = 0;     ///< In the frame's per-primitive arrays.
    std::size_t size = 0;
    std::int64_t firstStep = 0;
    std::int64_t steps = 1;
    std::int64_t firstFragment = 0;
    std::int64_t fragments = 0;
    int firstBand = 0;
    int lastBand = -1;

    std::int64_t endStep() const { return firstStep + steps; }
};

/// The first and the last band, of rows or of columns, that each primitive reaches.
struct Reach {
    BigArray<std::uint8_t> first;
    BigArray<std::uint8_t> last;
};

/// Immutable, and so safe to share between threads.
class Frame
{
public:
    /// Threads own bands of this many rows.
    static constexpr int bandHeight = 32;
    static constexpr std::size_t largestChunk = 1024;

    /// Throws TooMuchWork or Cancelled.
    Frame(std::shared_ptr<const Scene> scene, int number, Cancel cancel = {});

    const Scene &scene() const { return *m_scene; }
    const std::shared_ptr<const Scene> &sharedScene() const { return m_scene; }
    int number() const { return m_number; }
    const std::vector<DrawCall> &draws() const { return m_schedule.draws; }
    const std::vector<Operation> &operations() const { return m_schedule.operations; }
    const std::vector<Chunk> &chunks() const { return m_chunks; }

    std::int64_t lastStep() const { return m_chunks.back().firstStep; }
    std::int64_t fragmentCount() const { return m_chunks.back().firstFragment; }
    std::int64_t primitiveCount() const { return static_cast<std::int64_t>(m_fragments.size()); }

    /// Its share of limits::frameWork.
    std::int64_t work() const { return m_work; }

    Stop stopAt(std::int64_t step) const;
    std::size_t chunkAt(std::int64_t step) const;
    /// The fragment count itself gives the frame's end.
    std::int64_t stepOfFragment(std::int64_t fragment) const;
    /// The primitive's first step.
    std::optional<std::int64_t> stepOf(PrimitiveRef primitive) const;
    /// The state in force at a stop, which for a sorted primitive is that of its own draw.
    const RenderState &stateAt(const Stop &stop) const;
    /// The primitive with this id, as the Owner layer stores it.
    PrimitiveRef primitiveWithId(std::int32_t id) const;
    /// What a Clear operation really clears.
    Clear clearOf(const Operation &operation) const
    {
        return std::get<Clear>(scene().commands[operation.command]).under(operation.state);
    }

    // The per-primitive index, by slot.
    int fragmentsIn(std::size_t slot) const { return m_fragments[slot]; }
    int stepsIn(std::size_t slot) const { return std::max(m_fragments[slot], 1); }
    const Reach &rows() const { return m_rows; }
    const Reach &columns() const { return m_columns; }

private:
    void splitIntoChunks();
    std::int64_t measureChunk(Chunk &chunk);
    void sumChunks();

    std::shared_ptr<const Scene> m_scene;
    int m_number;
    std::int64_t m_work = 0;
    Schedule m_schedule;
    std::vector<Chunk> m_chunks;
    BigArray<std::int32_t> m_fragments;
    Reach m_rows;
    Reach m_columns;
};

/// Turns positions within an operation into primitive numbers, in place, and hands over each run that belongs
/// to one draw as `visit(draw, primitives)`.
void forEachRun(const Frame &frame, const Operation &operation, std::span<std::uint32_t> positions,
                const auto &visit)
{
    if (operation.sorted.empty()) {
        visit(frame.draws()[operation.draw], positions);
        return;
    }
    for (std::size_t first = 0, end = 0; first < positions.size(); first = end) {
        const std::uint32_t draw = operation.sorted[positions[first]].draw;
        for (; end < positions.size() && operation.sorted[positions[end]].draw == draw; ++end)
            positions[end] = operation.sorted[positions[end]].index;
        visit(frame.draws()[draw], positions.subspan(first, end - first));
    }
}

} // namespace zstep
