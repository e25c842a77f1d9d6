#include "Sort.h"

#include "MergeSort.h"

namespace zstep {
namespace {

struct SortItem {
    double key;
    PrimitiveRef primitive;
};

/// Opaque draws, then blended ones, then overlays, which are never sorted.
enum class Tier { Opaque, Blended, Overlay };

Tier tierOf(const ClipDraw &draw, const Sorting &sorting)
{
    if (draw.overlay)
        return Tier::Overlay;

    return sorting.opaqueFirst && isSeeThrough(draw) ? Tier::Blended : Tier::Opaque;
}

void addSortItems(const ClipDraw &draw, std::uint32_t number, const Sorting &sorting,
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

} // namespace

void addSorted(Pass &pass, std::uint32_t first, const Sorting &sorting, Cancel cancel)
{
    if (first == pass.draws.size())
        return;
    const std::size_t sortCommand = pass.commands.size();
    pass.commands.push_back({.action = Action::Sort, .state = pass.draws[first].state});
    for (const Tier tier : {Tier::Opaque, Tier::Blended, Tier::Overlay}) {
        const Sorting rule = tier == Tier::Overlay ? Sorting{} : sorting;
        std::vector<SortItem> items;
        for (std::uint32_t number = first; number < pass.draws.size(); ++number)
            if (tierOf(pass.draws[number], sorting) == tier)
                addSortItems(pass.draws[number], number, rule, items);

        if (rule.by != SortUnit::None) {
            SortCost &cost = pass.commands[sortCommand].sortCost;
            cost.items += std::ssize(items);
            mergeSort(items, [&](const SortItem &a, const SortItem &b) {
                cancel.check();
                ++cost.comparisons;
                return a.key < b.key;
            });
        }

        if (rule.by != SortUnit::Triangle) {
            for (const SortItem &item : items)
                pass.commands.push_back(pass.drawing(item.primitive.draw));
        } else if (!items.empty()) {
            PassCommand &mixed = pass.commands.emplace_back(pass.drawing(items.front().primitive.draw));
            mixed.sorted.resize(items.size());
            std::ranges::transform(items, mixed.sorted.begin(), &SortItem::primitive);
        }
    }
}

} // namespace zstep
