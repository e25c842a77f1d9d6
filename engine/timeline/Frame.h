// One frame of a film, indexed so that any step can be found without drawing.
//
// A *step* is a place where the cursor can rest: a pass's start, the frame's end, a clear, a state change, a
// sort, a present, a fragment, or a primitive that has no fragments. Coverage does not depend on the buffers,
// so the steps are counted once, and running totals for chunks of primitives turn a step's number into its
// meaning. Memory grows with primitives, never with fragments.
#pragma once

#include "Film.h"
#include "Rasterizer.h"
#include "Rounding.h"

namespace zstep {

/// A pass's command, with its place in the frame. Its draws are numbered through all the passes.
struct Operation : PassCommand {
    std::size_t pass = 0;
    std::size_t primitives = 0;
    std::int64_t firstStep = 0;
    std::int64_t endStep = 0;

    PrimitiveRef primitive(std::size_t position) const
    {
        return sorted.empty() ? PrimitiveRef{draw, static_cast<std::uint32_t>(position)} : sorted[position];
    }
};

/// A pass, with its place in the frame.
struct PlacedPass {
    Attachments attachments;
    std::int64_t firstStep = 0;
    std::int64_t endStep = 0;
    /// What it leaves, for every pass but the last. All checkpoints and histories read this one copy.
    std::shared_ptr<const Framebuffer> finished;
    std::int64_t passedBefore = 0; ///< Fragments, in the passes before it.
};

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

    /// Draws the passes before the last, since they depend on nothing else. Throws TooMuchWork or Cancelled.
    Frame(std::shared_ptr<const Film> film, int number, Cancel cancel = {});

    const std::shared_ptr<const Film> &film() const { return m_film; }
    int number() const { return m_number; }
    const std::vector<PlacedPass> &passes() const { return m_passes; }
    std::size_t lastPass() const { return m_passes.size() - 1; }
    /// The last pass's.
    const Attachments &screen() const { return m_passes.back().attachments; }
    std::size_t passAt(std::int64_t step) const
    {
        return m_operations[m_chunks[chunkAt(step)].operation].pass;
    }
    /// How many fragments passed in each chunk, as far as the last pass.
    const std::vector<std::int64_t> &earlierPassesByChunk() const { return m_earlierPassesByChunk; }

    const std::vector<DrawCall> &draws() const { return m_draws; }
    const std::vector<Operation> &operations() const { return m_operations; }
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

    // The per-primitive index, by slot.
    int fragmentsIn(std::size_t slot) const { return m_fragments[slot]; }
    int stepsIn(std::size_t slot) const { return std::max(m_fragments[slot], 1); }
    const Reach &rows() const { return m_rows; }
    const Reach &columns() const { return m_columns; }

private:
    void append(Pass pass, Cancel cancel);
    void splitIntoChunks();
    void measureChunks(Cancel cancel);
    std::int64_t measureChunk(Chunk &chunk);
    void sumChunks();
    void drawEarlierPasses(Cancel cancel);

    std::shared_ptr<const Film> m_film;
    int m_number;
    std::int64_t m_work = 0;
    std::vector<PlacedPass> m_passes;
    std::vector<DrawCall> m_draws;
    std::vector<Operation> m_operations;
    std::vector<std::int64_t> m_earlierPassesByChunk;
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
