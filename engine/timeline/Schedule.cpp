#include "Schedule.h"

namespace zstep {
namespace {

struct SortItem {
    double key;
    PrimitiveRef primitive;
};

/// Opaque draws, then blended ones, then overlays, which are never sorted.
enum class Group { Opaque, Blended, Overlay };

Group groupOf(const DrawCall &draw, const Sorting &sorting)
{
    if (draw.source->overlay)
        return Group::Overlay;

    return sorting.opaqueFirst && isSeeThrough(draw) ? Group::Blended : Group::Opaque;
}

void addSortItems(const DrawCall &draw, std::uint32_t number, const Sorting &sorting,
                  std::vector<SortItem> &items)
{
    const auto &positions = draw.geometry->positions;
    const auto keyAt = [&](const glm::dvec3 &centre) {
        const double remoteness = draw.projection.remoteness(draw.clipPoint(centre).distance);
        return sorting.order == SortOrder::NearToFar ? remoteness : -remoteness;
    };
    const auto meanOf = [](const auto &values, const auto &position) {
        glm::dvec3 sum(0);
        for (const auto &value : values)
            sum += position(value);
        return sum / static_cast<double>(std::max<std::size_t>(values.size(), 1));
    };
    if (sorting.by != SortUnit::Triangle) {
        items.push_back({keyAt(meanOf(positions, std::identity())), {number, 0}});
        return;
    }
    for (std::uint32_t index = 0; index < draw.geometry->primitiveCount(); ++index)
        items.push_back({keyAt(meanOf(draw.geometry->cornersOf(index),
                                      [&](std::uint32_t vertex) { return positions[vertex]; })),
                         {number, index}});
}

Operation drawOperation(const Schedule &schedule, std::uint32_t number)
{
    const DrawCall &draw = schedule.draws[number];
    return {.action = Action::Draw,
            .command = draw.command,
            .state = draw.state,
            .draw = number,
            .primitives = draw.geometry->primitiveCount()};
}

/// Schedules the draws from `first` on, each of which keeps the state that it had in the written order.
void scheduleSorted(Schedule &schedule, std::uint32_t first, const Sorting &sorting, Cancel cancel)
{
    if (first == schedule.draws.size())
        return;
    const std::size_t sortOperation = schedule.operations.size();
    schedule.operations.push_back({.action = Action::Sort, .state = schedule.draws[first].state});

    for (const Group group : {Group::Opaque, Group::Blended, Group::Overlay}) {
        const Sorting rule = group == Group::Overlay ? Sorting{} : sorting;
        std::vector<SortItem> items;
        for (std::uint32_t number = first; number < schedule.draws.size(); ++number)
            if (groupOf(schedule.draws[number], sorting) == group)
                addSortItems(schedule.draws[number], number, rule, items);

        if (rule.by != SortUnit::None) {
            SortCost &cost = schedule.operations[sortOperation].sortCost;
            cost.items += std::ssize(items);
            std::ranges::stable_sort(items, [&](const SortItem &a, const SortItem &b) {
                cancel.check();
                ++cost.comparisons;
                return a.key < b.key;
            });
        }
        if (rule.by != SortUnit::Triangle) {
            for (const SortItem &item : items)
                schedule.operations.push_back(drawOperation(schedule, item.primitive.draw));
        } else if (!items.empty()) {
            Operation &mixed =
                schedule.operations.emplace_back(drawOperation(schedule, items.front().primitive.draw));
            mixed.primitives = items.size();
            mixed.sorted.resize(items.size());
            std::ranges::transform(items, mixed.sorted.begin(), &SortItem::primitive);
        }
    }
}

} // namespace

Schedule scheduleFrame(const Scene &scene, int frame, Cancel cancel)
{
    const std::vector<RenderState> states = scene.statesIn(frame);
    Schedule schedule;
    schedule.operations.push_back({.action = Action::Start, .state = states.front()});

    std::uint32_t scheduled = 0;
    const auto finishRun = [&] {
        if (scene.sort.active())
            scheduleSorted(schedule, scheduled, scene.sort, cancel);
        scheduled = static_cast<std::uint32_t>(schedule.draws.size());
    };
    std::int32_t nextId = 0;
    for (int index = 0; index < std::ssize(scene.commands); ++index) {
        cancel.check();
        const Command &command = scene.commands[index];
        if (const auto *draw = std::get_if<Draw>(&command)) {
            if (draw->hidden)
                continue;
            DrawCall &call = schedule.draws.emplace_back(scene, frame, index, states[index]);
            call.firstId = nextId;
            nextId += static_cast<std::int32_t>(call.geometry->primitiveCount());
            if (!scene.sort.active())
                schedule.operations.push_back(
                    drawOperation(schedule, static_cast<std::uint32_t>(schedule.draws.size() - 1)));
        } else if (!std::holds_alternative<StateChange>(command)) {
            finishRun();
            schedule.operations.push_back(
                {.action = std::holds_alternative<Clear>(command) ? Action::Clear : Action::Present,
                 .command = index,
                 .state = states[index]});
        } else if (!scene.sort.active()) {
            schedule.operations.push_back(
                {.action = Action::SetState, .command = index, .state = states[index + 1]});
        }
    }
    finishRun();
    schedule.operations.push_back({.action = Action::End, .state = states.back()});
    return schedule;
}

} // namespace zstep
