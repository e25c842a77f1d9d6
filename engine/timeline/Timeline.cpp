#include "Timeline.h"

#include "Limits.h"

#include <utility>

namespace zstep {
namespace {

/// Whether the pass clears this layer before anything could look at it.
bool clearedFirst(const Frame &frame, std::size_t pass, Layer layer, std::int64_t lastStep)
{
    for (const Operation &operation : frame.operations()) {
        if (operation.pass < pass)
            continue;
        if (operation.firstStep > lastStep || operation.action == Action::Draw ||
            operation.action == Action::Present)
            break;
        if (operation.action != Action::Clear)
            continue;
        const Clear &clear = operation.clear;
        if ((layer == Layer::Render && clear.color) || (layer == Layer::Depth && clear.depth))
            return true;
    }
    return false;
}

} // namespace

Timeline::Timeline(std::shared_ptr<const Film> film, Tallies tallies, std::size_t budgetBytes)
    : m_film(std::move(film)), m_tallies(tallies), m_budget(budgetBytes)
{
}

const std::shared_ptr<const Frame> &Timeline::frame(int number)
{
    if (m_frame && m_frame->number() == number)
        return m_frame;
    auto next = std::make_shared<const Frame>(m_film, number, m_cancel);
    // Reaching the last frame may mean drawing all those before it.
    const int last = frameCount() - 1;
    if (m_film->firstFrameNeededFor(last) == 0 && next->work() * last > limits::frameWork)
        throw TooMuchWork();
    const bool follows = m_frame && m_frame->number() + 1 == number && m_finished;
    m_inherited = follows ? m_finished->end : nullptr;
    m_frame = std::move(next);
    m_finished.reset();
    m_latest.reset();
    planCheckpoints();
    return m_frame;
}

SnapshotPtr Timeline::inherited(int number)
{
    frame(number);
    if (number == 0 || m_inherited)
        return m_inherited;

    int next = m_film->firstFrameNeededFor(number);
    SnapshotPtr buffers;
    if (const auto kept = m_frameEnds.lower_bound(number);
        kept != m_frameEnds.begin() && std::prev(kept)->first >= next) {
        next = std::prev(kept)->first + 1;
        buffers = std::prev(kept)->second;
    }
    const bool buildsUp = m_film->firstFrameNeededFor(frameCount()) == 0;
    for (; next < number; ++next) {
        const Frame earlier(m_film, next, m_cancel);
        buffers = advance(earlier, buffers.get(), earlier.passes().back().firstStep, earlier.lastStep());
        const std::size_t room = std::max<std::size_t>(m_budget / 2 / buffers->buffers.bytes(), 1);
        if (buildsUp && (next + 1) % (frameCount() / room + 1) == 0)
            m_frameEnds[next] = buffers;
    }
    return m_inherited = buffers;
}

void Timeline::planCheckpoints()
{
    // In fragments: what a primitive costs to set up, and the least replay worth a checkpoint.
    constexpr std::int64_t primitiveCost = 60;
    std::int64_t leastSpacing = 200'000;
    std::size_t bytes = 1;
    for (const PlacedPass &pass : m_frame->passes()) {
        const Attachments &size = pass.attachments;
        leastSpacing = std::max(leastSpacing, std::int64_t{size.width} * size.height);
        bytes = std::max(bytes, Framebuffer(size, {0, 0, 0, 1}, m_tallies).bytes() * size.height);
    }
    const auto room = static_cast<std::int64_t>(m_budget / (frameCount() > 1 ? 2 : 1) / bytes);
    const auto costOf = [](const Chunk &chunk) {
        return chunk.fragments + static_cast<std::int64_t>(chunk.size) * primitiveCost;
    };
    const std::int64_t total = m_frame->fragmentCount() + m_frame->primitiveCount() * primitiveCost;
    const std::int64_t spacing = std::max(total / (room + 1) + 1, leastSpacing);

    m_checkpoints.clear();
    std::int64_t untilNext = spacing;
    for (const Chunk &chunk : m_frame->chunks()) {
        const std::int64_t cost = costOf(chunk);
        for (; untilNext < cost; untilNext += spacing)
            m_checkpoints[chunk.firstStep + untilNext * chunk.steps / cost];
        untilNext -= cost;
    }
}

/// `from` holds the buffers as they were before `firstStep`, or is null for blank ones. Both steps are in one
/// pass.
SnapshotPtr Timeline::advance(const Frame &frame, const Snapshot *from, std::int64_t firstStep,
                              std::int64_t lastStep, std::atomic<std::int64_t> *passesByChunk) const
{
    const std::size_t pass = frame.passAt(lastStep);
    const PlacedPass &placed = frame.passes()[pass];
    const Attachments &attachments = placed.attachments;
    auto result = std::make_shared<Snapshot>(
        Snapshot{Framebuffer(attachments, attachments.region(), m_tallies), lastStep});
    const Replay replay{.frame = frame,
                        .pass = pass,
                        .firstStep = firstStep,
                        .endStep = lastStep + 1,
                        .passesByChunk = passesByChunk,
                        .cancel = m_cancel};
    const bool fromStart = firstStep == placed.firstStep;
    const bool overwritesAll = fromStart && !attachments.hasStencil && !attachments.hasFront &&
                               clearedFirst(frame, pass, Layer::Render, lastStep) &&
                               clearedFirst(frame, pass, Layer::Depth, lastStep);
    std::atomic<std::int64_t> passed = fromStart ? placed.passedBefore : from->passed;
    forEachBand(attachments.region(), [&](Region band) {
        if (!overwritesAll)
            restoreRows(result->buffers, band, from ? &from->buffers : nullptr);
        passed += replay.run(result->buffers, band);
    });
    result->passed = passed;
    return result;
}

SnapshotPtr Timeline::seek(Cursor cursor)
{
    const Frame &current = *frame(cursor.frame);
    if (cursor.step == current.lastStep())
        return finished(cursor.frame)->end;

    // The nearest earlier buffers of this pass that are to hand.
    const std::size_t pass = current.passAt(cursor.step);
    const std::int64_t start = current.passes()[pass].firstStep;
    SnapshotPtr from =
        m_latest && m_latest->step >= start && m_latest->step <= cursor.step ? m_latest : nullptr;
    const auto first = m_checkpoints.lower_bound(start);
    const auto beyond = m_checkpoints.upper_bound(cursor.step);
    for (auto checkpoint = first; checkpoint != beyond; ++checkpoint)
        if (checkpoint->second && (!from || checkpoint->first > from->step))
            from = checkpoint->second;

    const auto advanceTo = [&](std::int64_t step) {
        if (!from)
            from = advance(current, pass == current.lastPass() ? inherited(cursor.frame).get() : nullptr,
                           start, step);
        else if (from->step < step)
            from = advance(current, from.get(), from->step + 1, step);
        return from;
    };
    // Fill the last checkpoint on the way, but no others: that would make the first seek slower than a frame.
    if (beyond != first)
        if (auto &[step, snapshot] = *std::prev(beyond); !snapshot && (!from || from->step <= step))
            snapshot = advanceTo(step);
    return m_latest = advanceTo(cursor.step);
}

std::shared_ptr<const FinishedFrame> Timeline::finished(int number)
{
    const Frame &current = *frame(number);
    if (!m_finished) {
        std::vector<std::atomic<std::int64_t>> passes(current.chunks().size());
        std::ranges::copy(current.earlierPassesByChunk(), passes.begin());
        SnapshotPtr end = advance(current, inherited(number).get(), current.passes().back().firstStep,
                                  current.lastStep(), passes.data());
        m_finished = std::make_shared<const FinishedFrame>(
            FinishedFrame{std::move(end), {passes.begin(), passes.end()}});
    }
    return m_finished;
}

Layer pictureLayer(const Frame &frame, std::int64_t step)
{
    return step == frame.lastStep() && frame.screen().hasFront ? Layer::Front : Layer::Render;
}

} // namespace zstep
