#include "Replay.h"

#include <cstring>

namespace zstep {
namespace {

void runOperation(const Frame &frame, const Operation &operation, Framebuffer &buffers, Region rows)
{
    if (operation.action == Action::Start) {
        for (const Layer tally : {Layer::Tests, Layer::Writes, Layer::LastOutcome, Layer::Owner})
            buffers.fill(tally, rows, 0);
    } else if (operation.action == Action::Present) {
        buffers.present(operation.present, rows);
    } else if (operation.action == Action::Clear) {
        const Clear &clear = operation.clear;
        if (clear.color) {
            buffers.fill(Layer::Render, rows, toRgb(*clear.color));
            buffers.fill(Layer::Owner, rows, 0);
        }
        if (clear.depth)
            buffers.fill(Layer::Depth, rows,
                         clearKey(frame.passes()[operation.pass].attachments, *clear.depth));
        if (clear.stencil)
            buffers.fill(Layer::Stencil, rows, *clear.stencil);
    }
}

/// Draws the chunks of one replay into one region.
class ChunkDrawer
{
public:
    ChunkDrawer(const Replay &replay, Framebuffer &buffers, Region region)
        : m_replay(replay), m_frame(replay.frame), m_target{buffers, {region}},
          m_firstBand(static_cast<std::uint8_t>(region.top / Frame::bandHeight)),
          m_lastBand(static_cast<std::uint8_t>((region.bottom - 1) / Frame::bandHeight))
    {
    }

    std::int64_t draw(const Chunk &chunk)
    {
        if (chunk.firstBand > m_lastBand || chunk.lastBand < m_firstBand)
            return 0;
        m_replay.cancel.check();
        if (m_replay.observer && (m_replay.observer->fragment || m_replay.observer->block))
            return drawObserved(chunk);
        if (chunk.firstStep >= m_replay.firstStep && chunk.endStep() <= m_replay.endStep)
            return drawWhole(chunk, 0, chunk.size);

        // The range starts or ends in this chunk: whole primitives, with perhaps a part of one at either end.
        std::int64_t passed = 0;
        std::size_t firstWhole = 0;
        std::size_t i = 0;
        for (std::int64_t step = chunk.firstStep; i < chunk.size; ++i) {
            const std::int64_t end = step + m_frame.stepsIn(chunk.firstSlot + i);
            if (end > m_replay.endStep)
                return passed + drawWhole(chunk, firstWhole, i) + drawPart(chunk, i, step, m_target);
            if (step < m_replay.firstStep) {
                passed += end > m_replay.firstStep ? drawPart(chunk, i, step, m_target) : 0;
                firstWhole = i + 1;
            }
            step = end;
        }
        return passed + drawWhole(chunk, firstWhole, i);
    }

private:
    using Positions = std::array<std::uint32_t, Frame::largestChunk>;

    /// Lists the positions of the chunk's primitives, from `first` up to `end`, that reach the region's
    /// bands.
    std::size_t select(const Chunk &chunk, std::size_t first, std::size_t end, Positions &positions) const
    {
        // Separate loops, so that the compiler can do the first in vectors and the last can skip eight at a
        // time.
        std::array<std::uint8_t, Frame::largestChunk + 8> reached;
        const auto keepWithin = [&](const Reach &reach, int from, int to) {
            const std::uint8_t *const firsts = &reach.first[chunk.firstSlot];
            const std::uint8_t *const lasts = &reach.last[chunk.firstSlot];
            const auto low = static_cast<std::uint8_t>(from / Frame::bandHeight);
            const auto high = static_cast<std::uint8_t>((to - 1) / Frame::bandHeight);
            for (std::size_t i = first; i < end; ++i)
                reached[i] &= static_cast<std::uint8_t>(std::max(firsts[i], low) <= std::min(lasts[i], high));
        };
        const Region &region = m_target.part.region;
        std::fill_n(reached.begin(), end, 1);
        keepWithin(m_frame.rows(), region.top, region.bottom);
        if (region.width() < m_target.buffers.region().width())
            keepWithin(m_frame.columns(), region.left, region.right);
        std::fill_n(reached.begin() + static_cast<std::ptrdiff_t>(end), 8, 0);

        std::size_t count = 0;
        for (std::size_t i = first; i < end; i += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &reached[i], sizeof eight);
            for (std::size_t j = i; eight != 0 && j < std::min(i + 8, end); ++j) {
                positions[count] = static_cast<std::uint32_t>(chunk.firstPosition + j);
                count += reached[j];
            }
        }
        return count;
    }

    std::int64_t drawWhole(const Chunk &chunk, std::size_t first, std::size_t end)
    {
        Positions positions;
        const std::size_t count = select(chunk, first, end, positions);
        std::int64_t passed = 0;
        if (count > 0)
            forEachRun(m_frame, m_frame.operations()[chunk.operation], {positions.data(), count},
                       [&](const DrawCall &draw, std::span<const std::uint32_t> primitives) {
                           passed += rasterize(draw, primitives, m_target);
                       });
        return passed;
    }

    /// Draws the fragments of one primitive that lie within the replay's steps.
    std::int64_t drawPart(const Chunk &chunk, std::size_t i, std::int64_t firstStep, Target target) const
    {
        const std::int64_t fragments = m_frame.fragmentsIn(chunk.firstSlot + i);
        if (fragments == 0 || firstStep >= m_replay.endStep || firstStep + fragments <= m_replay.firstStep)
            return 0;
        target.part.firstFragment =
            static_cast<int>(std::max<std::int64_t>(m_replay.firstStep - firstStep, 0));
        if (firstStep + fragments > m_replay.endStep)
            target.part.endFragment = static_cast<int>(m_replay.endStep - firstStep);
        const PrimitiveRef primitive =
            m_frame.operations()[chunk.operation].primitive(chunk.firstPosition + i);
        return rasterize(m_frame.draws()[primitive.draw], {&primitive.index, 1}, target);
    }

    std::int64_t drawObserved(const Chunk &chunk) const
    {
        std::int64_t step = chunk.firstStep;
        std::int64_t number = chunk.firstFragment;
        std::size_t i = 0;
        const std::function<void(const FragmentBlock &)> tell = [&](const FragmentBlock &block) {
            const Observer &observer = *m_replay.observer;
            const PrimitiveRef primitive =
                m_frame.operations()[chunk.operation].primitive(chunk.firstPosition + i);
            if (observer.block)
                return observer.block(block, primitive);
            for (int lane = 0; lane < block.count; ++lane)
                observer.fragment({block.event(lane, m_target.buffers), step + block.firstIndex + lane,
                                   number + block.firstIndex + lane, primitive});
        };
        Target target = m_target;
        target.observer = &tell;
        target.part.numbered = m_replay.observer->numbered;
        target.colored = m_replay.observer->colored;
        std::int64_t passed = 0;
        Positions positions;
        for (const std::uint32_t position :
             std::span(positions.data(), select(chunk, 0, chunk.size, positions))) {
            const PrimitiveRef primitive = m_frame.operations()[chunk.operation].primitive(position);
            if (!mayTouch(m_frame.draws()[primitive.draw], primitive.index, target.part.region))
                continue;
            for (; chunk.firstPosition + i < position; ++i) {
                step += m_frame.stepsIn(chunk.firstSlot + i);
                number += m_frame.fragmentsIn(chunk.firstSlot + i);
            }
            passed += drawPart(chunk, i, step, target);
        }
        return passed;
    }

    /// A quick look at the box, which spares most of a band's primitives when the region is a row or a pixel.
    static bool mayTouch(const DrawCall &draw, std::uint32_t index, Region region)
    {
        const Primitive primitive = assemble(draw, index);
        return primitive.fate == Fate::Kept && !boxOf(primitive).within(region).empty();
    }

    const Replay &m_replay;
    const Frame &m_frame;
    Target m_target;
    std::uint8_t m_firstBand;
    std::uint8_t m_lastBand;
};

} // namespace

std::int64_t Replay::run(Framebuffer &buffers, Region region) const
{
    const std::int64_t first = std::max(firstStep, frame.passes()[pass].firstStep);
    const std::int64_t end = std::min(endStep, frame.passes()[pass].endStep);
    if (first >= end)
        return 0;
    ChunkDrawer drawer(*this, buffers, region);
    const auto &chunks = frame.chunks();
    std::int64_t passed = 0;
    for (std::size_t index = frame.chunkAt(first); index < chunks.size() && chunks[index].firstStep < end;
         ++index) {
        const Chunk &chunk = chunks[index];
        if (chunk.size > 0) {
            const std::int64_t passes = drawer.draw(chunk);
            passed += passes;
            if (passesByChunk && passes > 0)
                passesByChunk[index].fetch_add(passes, std::memory_order_relaxed);
            continue;
        }
        cancel.check();
        const Operation &operation = frame.operations()[chunk.operation];
        runOperation(frame, operation, buffers, region);
        if (observer && observer->operation &&
            (operation.action == Action::Clear || operation.action == Action::Present))
            observer->operation(operation);
    }
    return passed;
}

void restoreRows(Framebuffer &buffers, Region rows, const Framebuffer *source)
{
    for (const Layer layer : allLayers) {
        if (source && source->has(layer))
            buffers.copy(layer, rows, *source);
        else
            buffers.fill(layer, rows, layer == Layer::Depth ? toKey(buffers.format(), 1) : 0);
    }
}

void forEachBand(Region canvas, const std::function<void(Region)> &work)
{
    parallelFor((canvas.bottom + Frame::bandHeight - 1) / Frame::bandHeight, 1,
                [&](std::size_t band, std::size_t) {
                    const int top = static_cast<int>(band) * Frame::bandHeight;
                    work(Region{0, top, canvas.right, top + Frame::bandHeight}.within(canvas));
                });
}

} // namespace zstep
