#include "Diagnosis.h"

#include <ranges>
#include <set>

namespace zstep {
namespace {

std::vector<std::size_t> contributorsTo(const Frame &frame, const PixelHistory &history)
{
    std::vector<std::size_t> contributors;
    for (std::size_t index = 0; index < history.events.size(); ++index) {
        const PixelEvent &event = history.events[index];
        if (!event.wroteColor)
            continue;
        if (!event.isFragment() ||
            TrueLayer{.color = event.color, .blend = frame.draws()[event.primitive.draw].state.blend}
                .hidesWhatIsBehind())
            contributors.clear();
        contributors.push_back(index);
    }
    return contributors;
}

void findFault(const PixelHistory &history, const std::vector<TrueLayer> &layers, Diagnosis &diagnosis)
{
    const auto &events = history.events;
    const auto blame = [&](Fault fault, std::optional<PrimitiveRef> victim,
                           std::optional<std::size_t> event) {
        diagnosis.fault = fault;
        diagnosis.victim = victim;
        diagnosis.event = event;
    };
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> eventOf;
    for (std::size_t index = 0; index < events.size(); ++index)
        if (events[index].isFragment())
            eventOf[{events[index].primitive.draw, events[index].primitive.index}] = index;

    // Is something missing?
    std::vector<std::size_t> wanted;
    for (const TrueLayer &layer : layers | std::views::reverse) {
        if (layer.blend != Blend::None && layer.color.a == 0)
            continue;
        const auto found = eventOf.find({layer.primitive.draw, layer.primitive.index});
        if (found == eventOf.end())
            return blame(Fault::Culled, layer.primitive, std::nullopt);
        if (events[found->second].outcome != Outcome::Pass)
            return blame(Fault::Rejected, layer.primitive, found->second);
        wanted.push_back(found->second);
    }
    // Is something there that should not be?
    const std::set<std::size_t> isWanted(wanted.begin(), wanted.end());
    for (const std::size_t index : diagnosis.contributors | std::views::reverse)
        if (events[index].isFragment() && events[index].before.color != events[index].after.color &&
            !isWanted.contains(index))
            return blame(Fault::PaintedOver,
                         wanted.empty() ? std::nullopt : std::optional(events[wanted.front()].primitive),
                         index);
    // Did a nearer fragment come before a farther one?
    if (const auto early = std::ranges::adjacent_find(wanted, std::less()); early != wanted.end())
        return blame(Fault::WrongOrder, events[*early].primitive, *std::next(early));
    blame(Fault::Other, std::nullopt, std::nullopt);
}

} // namespace

Diagnosis diagnose(const Frame &frame, const PixelHistory &history, const TruePixel &truth)
{
    Diagnosis diagnosis{.contributors = contributorsTo(frame, history)};
    diagnosis.actual = diagnosis.contributors.empty()
                           ? history.initial.color
                           : history.events[diagnosis.contributors.back()].after.color;
    diagnosis.right = truth.color;
    if (colorsDiffer(diagnosis.actual, diagnosis.right))
        findFault(history, truth.layers, diagnosis);
    return diagnosis;
}

void forEachWrongTurn(Timeline &timeline, int frameNumber,
                      const std::function<void(std::int64_t step)> &visit)
{
    const Truth truth(timeline, frameNumber);
    const Picture actual = finishedPicture(timeline, frameNumber);
    const SnapshotPtr inherited = timeline.inherited(frameNumber);
    const Frame &frame = *timeline.frame(frameNumber);
    forEachBand(frame.scene().canvas, [&](Region band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const Region row{0, y, band.right, y + 1};
            const std::vector<TruePixel> right = truth.pixelsOf(row);
            std::vector<PixelHistory> histories;
            for (int x = 0; x < row.right; ++x) {
                if (!colorsDiffer(actual.at({x, y}), right[x].color))
                    continue;
                if (histories.empty())
                    histories = historiesOf(frame, inherited.get(), row, timeline.cancel());
                const auto event = diagnose(frame, histories[x], right[x]).event;
                if (const PixelEvent *turn =
                        event ? &histories[x].events[*event] : histories[x].latestFragment(frame.lastStep()))
                    visit(turn->step);
            }
        }
    });
}

} // namespace zstep
