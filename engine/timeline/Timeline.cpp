#include "Timeline.h"

#include "Limits.h"

namespace zstep {
namespace {

/// Which buffers no longer depend on what they held some frames ago.
struct Settled {
    bool color = false;
    bool depth = false;
    bool stencil = false;
    bool front = false;

    bool all() const { return color && depth && stencil && front; }

    void runFrame(const Scene &scene, const std::vector<RenderState> &states)
    {
        for (std::size_t index = 0; index < scene.commands.size(); ++index) {
            const Command &command = scene.commands[index];
            if (const auto *written = std::get_if<Clear>(&command)) {
                const Clear clear = written->under(states[index]);
                color |= clear.color.has_value();
                depth |= clear.depth.has_value();
                stencil |= clear.stencil.has_value();
            } else if (std::holds_alternative<Draw>(command) && !(depth && stencil)) {
                color = depth = stencil = false;
            } else if (const auto *present = std::get_if<Present>(&command)) {
                front = *present == Present::Swap ? std::exchange(color, front) : color;
            }
        }
    }
};

bool usesDepth(const Scene &scene, const std::vector<RenderState> &states)
{
    for (std::size_t index = 0; index < scene.commands.size(); ++index) {
        const auto *draw = std::get_if<Draw>(&scene.commands[index]);
        const auto *clear = std::get_if<Clear>(&scene.commands[index]);
        if ((draw && draw->ownState.appliedTo(states[index]).depthTest) || (clear && clear->depth))
            return true;
    }
    return false;
}

/// Whether the frame clears this layer before anything could look at it.
bool clearedFirst(const Frame &frame, Layer layer, std::int64_t lastStep)
{
    for (const Operation &operation : frame.operations()) {
        if (operation.firstStep > lastStep || operation.action == Action::Draw ||
            operation.action == Action::Present)
            break;
        if (operation.action != Action::Clear)
            continue;
        const Clear clear = frame.clearOf(operation);
        if ((layer == Layer::Render && clear.color) || (layer == Layer::Depth && clear.depth))
            return true;
    }
    return false;
}

} // namespace

Timeline::Timeline(std::shared_ptr<const Scene> scene, Tallies tallies, std::size_t budgetBytes)
    : m_scene(std::move(scene)), m_tallies(tallies), m_budget(budgetBytes)
{
}

int Timeline::firstFrameNeededFor(int number) const
{
    // A swap chain of two buffers settles within three frames, if it ever does.
    constexpr int longestMemory = 3;
    const auto states = scene().statesIn(1);
    const bool depthInUse = usesDepth(scene(), states) || usesDepth(scene(), scene().statesIn(0));
    Settled settled{
        .depth = !depthInUse, .stencil = !scene().usesStencil(), .front = !scene().doubleBuffered()};
    for (int back = 1; back <= longestMemory && back < number; ++back) {
        settled.runFrame(scene(), states);
        if (settled.all())
            return number - back;
    }
    return 0;
}

const std::shared_ptr<const Frame> &Timeline::frame(int number)
{
    if (m_frame && m_frame->number() == number)
        return m_frame;
    auto next = std::make_shared<const Frame>(m_scene, number, m_cancel);
    // Reaching the last frame may mean drawing all those before it.
    const int last = scene().animation.frames - 1;
    if (firstFrameNeededFor(last) == 0 && next->work() * last > limits::frameWork)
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

    int next = firstFrameNeededFor(number);
    SnapshotPtr buffers;
    if (const auto kept = m_frameEnds.lower_bound(number);
        kept != m_frameEnds.begin() && std::prev(kept)->first >= next) {
        next = std::prev(kept)->first + 1;
        buffers = std::prev(kept)->second;
    }
    const bool buildsUp = firstFrameNeededFor(scene().animation.frames) == 0;
    for (; next < number; ++next) {
        const Frame earlier(m_scene, next, m_cancel);
        buffers = advance(earlier, buffers.get(), 0, earlier.lastStep());
        const std::size_t room = std::max<std::size_t>(m_budget / 2 / buffers->buffers.bytes(), 1);
        if (buildsUp && (next + 1) % (scene().animation.frames / room + 1) == 0)
            m_frameEnds[next] = buffers;
    }
    return m_inherited = buffers;
}

void Timeline::planCheckpoints()
{
    // In fragments: what a primitive costs to set up, and the least replay worth a checkpoint.
    constexpr std::int64_t primitiveCost = 60;
    const auto pixels = std::int64_t{scene().canvas.width} * scene().canvas.height;
    const std::int64_t leastSpacing = std::max<std::int64_t>(pixels, 200'000);

    const std::size_t bytes = Framebuffer(scene(), {0, 0, 0, 1}, m_tallies).bytes() * scene().canvas.height;
    const auto room = static_cast<std::int64_t>(m_budget / (scene().animation.frames > 1 ? 2 : 1) / bytes);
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

/// `from` holds the buffers as they were before `firstStep`.
SnapshotPtr Timeline::advance(const Frame &frame, const Snapshot *from, std::int64_t firstStep,
                              std::int64_t lastStep, std::atomic<std::int64_t> *passesByChunk) const
{
    auto result = std::make_shared<Snapshot>(
        Snapshot{Framebuffer(scene(), scene().canvas.region(), m_tallies), lastStep});
    const Replay replay{.frame = frame,
                        .firstStep = firstStep,
                        .endStep = lastStep + 1,
                        .passesByChunk = passesByChunk,
                        .cancel = m_cancel};
    const bool overwritesAll = firstStep == 0 && !scene().usesStencil() && !scene().doubleBuffered() &&
                               clearedFirst(frame, Layer::Render, lastStep) &&
                               clearedFirst(frame, Layer::Depth, lastStep);
    std::atomic<std::int64_t> passed = firstStep > 0 ? from->passed : 0;
    forEachBand(scene().canvas, [&](Region band) {
        if (!overwritesAll)
            restoreRows(scene(), result->buffers, band, from ? &from->buffers : nullptr);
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

    // The nearest earlier buffers that are to hand.
    SnapshotPtr from = m_latest && m_latest->step <= cursor.step ? m_latest : nullptr;
    const auto beyond = m_checkpoints.upper_bound(cursor.step);
    for (auto checkpoint = m_checkpoints.begin(); checkpoint != beyond; ++checkpoint)
        if (checkpoint->second && (!from || checkpoint->first > from->step))
            from = checkpoint->second;

    const auto advanceTo = [&](std::int64_t step) {
        if (!from)
            from = advance(current, inherited(cursor.frame).get(), 0, step);
        else if (from->step < step)
            from = advance(current, from.get(), from->step + 1, step);
        return from;
    };
    // Fill the last checkpoint on the way, but no others: that would make the first seek slower than a frame.
    if (beyond != m_checkpoints.begin())
        if (auto &[step, snapshot] = *std::prev(beyond); !snapshot && (!from || from->step <= step))
            snapshot = advanceTo(step);
    return m_latest = advanceTo(cursor.step);
}

std::shared_ptr<const FinishedFrame> Timeline::finished(int number)
{
    const Frame &current = *frame(number);
    if (!m_finished) {
        std::vector<std::atomic<std::int64_t>> passes(current.chunks().size());
        SnapshotPtr end = advance(current, inherited(number).get(), 0, current.lastStep(), passes.data());
        m_finished = std::make_shared<const FinishedFrame>(
            FinishedFrame{std::move(end), {passes.begin(), passes.end()}});
    }
    return m_finished;
}

Layer pictureLayer(const Frame &frame, std::int64_t step)
{
    return step == frame.lastStep() && frame.scene().doubleBuffered() ? Layer::Front : Layer::Render;
}

Leftovers leftoversIn(const Scene &scene, int frame)
{
    const auto states = scene.statesIn(frame);
    Leftovers stale{true, true, true};
    Leftovers used;
    for (std::size_t index = 0; index < scene.commands.size(); ++index) {
        const Command &command = scene.commands[index];
        if (const auto *written = std::get_if<Clear>(&command)) {
            const Clear clear = written->under(states[index]);
            stale = {stale.color && !clear.color, stale.depth && !clear.depth,
                     stale.stencil && !clear.stencil};
        } else if (const auto *draw = std::get_if<Draw>(&command); draw && !draw->hidden) {
            const RenderState state = draw->ownState.appliedTo(states[index]);
            used.depth |= stale.depth && state.depthTest;
            used.stencil |= stale.stencil && state.stencil;
        } else if (std::holds_alternative<Present>(command)) {
            used.color |= stale.color;
        }
    }
    used.color |= stale.color;
    return used;
}

} // namespace zstep
