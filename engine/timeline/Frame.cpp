#include "Frame.h"

#include "Limits.h"
#include "Replay.h"

#include <numeric>
#include <stdexcept>

namespace zstep {

static_assert(limits::canvasSide / Frame::bandHeight < 0xff, "a band's number must fit in a byte");

// In fragments.
constexpr int workPerRow = 4;
constexpr int workPerPrimitive = 16;

Frame::Frame(std::shared_ptr<const Film> film, int number, Cancel cancel)
    : m_film(std::move(film)), m_number(number)
{
    RenderState lastState;
    for (Pass &pass : m_film->passesOf(number, cancel)) {
        lastState = pass.lastState;
        append(std::move(pass), cancel);
    }
    m_operations.push_back({{.action = Action::End, .state = lastState}, lastPass()});
    splitIntoChunks();
    measureChunks(cancel);
    sumChunks();
    drawEarlierPasses(cancel);
}

void Frame::append(Pass pass, Cancel cancel)
{
    m_passes.push_back({pass.attachments});
    const auto firstDraw = static_cast<std::uint32_t>(m_draws.size());
    for (ClipDraw &draw : pass.draws) {
        cancel.check();
        if (draw.texture && draw.texture->pass >= lastPass())
            throw std::logic_error("a draw reads a pass that is not before its own");
        const std::size_t firstId =
            m_draws.empty() ? 0 : m_draws.back().firstId + m_draws.back().geometry->primitiveCount();
        m_draws.emplace_back(std::move(draw), pass.attachments).firstId = static_cast<std::int32_t>(firstId);
    }

    m_operations.push_back({{.action = Action::Start, .state = pass.firstState}, lastPass()});
    for (PassCommand &command : pass.commands) {
        Operation &operation = m_operations.emplace_back(Operation{std::move(command), lastPass()});
        if (operation.action != Action::Draw)
            continue;
        operation.draw += firstDraw;
        for (PrimitiveRef &primitive : operation.sorted)
            primitive.draw += firstDraw;
        operation.primitives = operation.sorted.empty() ? m_draws[operation.draw].geometry->primitiveCount()
                                                        : operation.sorted.size();
    }
}

void Frame::measureChunks(Cancel cancel)
{
    std::atomic<std::int64_t> work = 0;
    for (const Operation &operation : operations()) {
        const Attachments &size = m_passes[operation.pass].attachments;
        const bool fills = operation.action == Action::Clear || operation.action == Action::Present ||
                           operation.action == Action::Start;
        work += fills ? std::int64_t{size.width} * size.height / 2
                      : static_cast<std::int64_t>(operation.primitives) * workPerPrimitive;
    }
    constexpr std::size_t chunksPerTask = 8;
    parallelFor(m_chunks.size(), chunksPerTask, [&](std::size_t first, std::size_t end) {
        std::int64_t unreported = 0;
        for (Chunk &chunk : std::span(m_chunks).subspan(first, end - first)) {
            cancel.check();
            unreported += measureChunk(chunk);
            if (work.load(std::memory_order_relaxed) + unreported > limits::frameWork)
                throw TooMuchWork();
        }
        work += unreported;
    });
    m_work = work;
    if (m_work > limits::frameWork)
        throw TooMuchWork();
}

/// The bands of each pass join before the next begins, so that one may read any pixel of it.
void Frame::drawEarlierPasses(Cancel cancel)
{
    std::vector<std::atomic<std::int64_t>> passesByChunk(chunkAt(m_passes.back().firstStep));
    std::atomic<std::int64_t> passed = 0;
    for (std::size_t pass = 0; pass < lastPass(); ++pass) {
        const Attachments &attachments = m_passes[pass].attachments;
        const auto buffers = std::make_shared<Framebuffer>(attachments, attachments.region());
        const Replay replay{
            .frame = *this, .pass = pass, .passesByChunk = passesByChunk.data(), .cancel = cancel};
        forEachBand(attachments.region(), [&](Region band) {
            restoreRows(*buffers, band, nullptr);
            passed += replay.run(*buffers, band);
        });
        m_passes[pass].finished = buffers;
        m_passes[pass + 1].passedBefore = passed;
        for (DrawCall &draw : m_draws)
            if (draw.texture && draw.texture->pass == pass)
                draw.texels = buffers;
    }
    m_earlierPassesByChunk.assign(passesByChunk.begin(), passesByChunk.end());
}

void Frame::splitIntoChunks()
{
    std::size_t total = 0;
    for (const Operation &operation : operations())
        total += operation.primitives;
    m_fragments = BigArray<std::int32_t>(total);
    for (Reach *reach : {&m_rows, &m_columns})
        *reach = {BigArray<std::uint8_t>(total), BigArray<std::uint8_t>(total)};

    // Chunks are also the bars of the timeline, so a small frame gets small ones.
    constexpr std::size_t barsWanted = 128;
    const std::size_t chunkSize = std::clamp<std::size_t>(total / barsWanted, 1, largestChunk);
    std::size_t slot = 0;
    for (std::size_t operation = 0; operation < operations().size(); ++operation) {
        const std::size_t primitives = operations()[operation].primitives;
        for (std::size_t position = 0; position == 0 || position < primitives; position += chunkSize) {
            m_chunks.push_back({.operation = operation,
                                .firstPosition = position,
                                .firstSlot = slot,
                                .size = std::min(chunkSize, primitives - position)});
            slot += m_chunks.back().size;
        }
    }
}

/// Returns the chunk's share of limits::frameWork.
std::int64_t Frame::measureChunk(Chunk &chunk)
{
    if (chunk.size == 0)
        return 0;
    std::array<std::uint32_t, largestChunk> positions;
    std::array<Coverage, largestChunk> coverage;
    std::iota(positions.begin(), positions.begin() + static_cast<std::ptrdiff_t>(chunk.size),
              chunk.firstPosition);
    forEachRun(*this, operations()[chunk.operation], {positions.data(), chunk.size},
               [&](const DrawCall &draw, std::span<const std::uint32_t> primitives) {
                   measure(draw, primitives, &coverage[primitives.data() - positions.data()]);
               });

    constexpr int noBand = 0xff;
    Chunk sum = chunk;
    sum.steps = 0;
    sum.firstBand = noBand;
    std::int64_t rows = 0;
    std::int32_t *const counts = &m_fragments[chunk.firstSlot];
    std::uint8_t *const firsts = &m_rows.first[chunk.firstSlot];
    std::uint8_t *const lasts = &m_rows.last[chunk.firstSlot];
    std::uint8_t *const lefts = &m_columns.first[chunk.firstSlot];
    std::uint8_t *const rights = &m_columns.last[chunk.firstSlot];
    for (std::size_t i = 0; i < sum.size; ++i) {
        const auto [fragments, box] = coverage[i];
        const auto bandOf = [](int place) {
            return static_cast<int>(static_cast<unsigned>(place) / bandHeight);
        };
        // Without branches: whether a tiny triangle covers a pixel is as good as random.
        const int covers = fragments > 0 ? -1 : 0;
        const int firstBand = (bandOf(box.top) | ~covers) & noBand;
        const int lastBand = bandOf(box.bottom - 1) & covers;
        counts[i] = fragments;
        firsts[i] = static_cast<std::uint8_t>(firstBand);
        lasts[i] = static_cast<std::uint8_t>(lastBand);
        lefts[i] = static_cast<std::uint8_t>(bandOf(box.left));
        rights[i] = static_cast<std::uint8_t>(bandOf(box.right - 1));
        sum.firstBand = std::min(sum.firstBand, firstBand);
        sum.lastBand = std::max(sum.lastBand, lastBand);
        sum.fragments += fragments;
        sum.steps += fragments + 1 + covers;
        rows += std::max(box.height(), 0);
    }
    chunk = sum;
    return chunk.fragments + rows * workPerRow;
}

void Frame::sumChunks()
{
    std::int64_t step = 0;
    std::int64_t fragment = 0;
    for (Chunk &chunk : m_chunks) {
        Operation &operation = m_operations[chunk.operation];
        if (chunk.firstPosition == 0)
            operation.firstStep = step;
        if (operation.action == Action::Start)
            m_passes[operation.pass].firstStep = step;
        chunk.firstStep = step;
        chunk.firstFragment = fragment;
        step += chunk.steps;
        fragment += chunk.fragments;
        operation.endStep = m_passes[operation.pass].endStep = step;
    }
}

std::size_t Frame::chunkAt(std::int64_t step) const
{
    return std::ranges::upper_bound(m_chunks, step, {}, &Chunk::firstStep) - m_chunks.begin() - 1;
}

Stop Frame::stopAt(std::int64_t step) const
{
    const Chunk &chunk = m_chunks[chunkAt(step)];
    const Operation &operation = operations()[chunk.operation];
    Stop stop{.step = step,
              .action = operation.action,
              .operation = chunk.operation,
              .fragment = chunk.firstFragment,
              .primitiveFirstStep = chunk.firstStep,
              .primitiveEndStep = step + 1};
    if (chunk.size == 0)
        return stop;

    // Which primitive of the chunk?
    std::size_t slot = chunk.firstSlot;
    for (; stop.primitiveFirstStep + stepsIn(slot) <= step; ++slot) {
        stop.primitiveFirstStep += stepsIn(slot);
        stop.fragment += fragmentsIn(slot);
    }
    stop.primitiveEndStep = stop.primitiveFirstStep + stepsIn(slot);
    stop.primitive = operation.primitive(chunk.firstPosition + slot - chunk.firstSlot);

    // Which pixel of the primitive?
    auto remaining = static_cast<int>(step - stop.primitiveFirstStep);
    stop.fragment += remaining;
    for (const Span &span : spansOf(draws()[stop.primitive->draw], stop.primitive->index)) {
        if (span.left + remaining < span.right) {
            stop.pixel = Pixel{span.left + remaining, span.y};
            break;
        }
        remaining -= span.right - span.left;
    }
    return stop;
}

std::int64_t Frame::stepOfFragment(std::int64_t fragment) const
{
    const Chunk &chunk = *std::prev(std::ranges::upper_bound(m_chunks, fragment, {}, &Chunk::firstFragment));
    std::int64_t step = chunk.firstStep;
    std::int64_t remaining = fragment - chunk.firstFragment;
    for (std::size_t slot = chunk.firstSlot; chunk.size > 0 && remaining >= fragmentsIn(slot); ++slot) {
        remaining -= fragmentsIn(slot);
        step += stepsIn(slot);
    }
    return step + remaining;
}

std::optional<std::int64_t> Frame::stepOf(PrimitiveRef primitive) const
{
    for (const Chunk &chunk : m_chunks) {
        const Operation &operation = operations()[chunk.operation];
        if (operation.sorted.empty() &&
            (operation.draw != primitive.draw || chunk.firstPosition + chunk.size <= primitive.index))
            continue;
        std::int64_t step = chunk.firstStep;
        for (std::size_t i = 0; i < chunk.size; ++i) {
            if (operation.primitive(chunk.firstPosition + i) == primitive)
                return step;
            step += stepsIn(chunk.firstSlot + i);
        }
    }
    return std::nullopt;
}

const RenderState &Frame::stateAt(const Stop &stop) const
{
    return stop.primitive ? draws()[stop.primitive->draw].state : operations()[stop.operation].state;
}

PrimitiveRef Frame::primitiveWithId(std::int32_t id) const
{
    const auto draw = std::prev(std::ranges::upper_bound(draws(), id, {}, &DrawCall::firstId));
    return {static_cast<std::uint32_t>(draw - draws().begin()),
            static_cast<std::uint32_t>(id - draw->firstId)};
}

} // namespace zstep
