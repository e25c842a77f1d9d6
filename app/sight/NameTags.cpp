#include "NameTags.h"

#include "History.h"

namespace zstep {
namespace {

struct Cell {
    const Mesh *mesh = nullptr; ///< The last to change its colour.
    NameTag tag;
    int tests = 0;
    int room = std::numeric_limits<int>::max();
};

} // namespace

std::vector<NameTag> placeNameTags(Timeline &timeline, int frame)
{
    const Frame &drawn = *timeline.frame(frame);
    const auto &draws = drawn.draws();
    const Region canvas = sceneOf(timeline).canvas.region();
    constexpr std::size_t mostDraws = 8;
    constexpr int mostWork = 100'000;
    if (draws.size() < 2 || draws.size() > mostDraws ||
        drawn.lastStep() + std::int64_t{canvas.width()} * canvas.height() > mostWork)
        return {};

    std::vector<Cell> cells(static_cast<std::size_t>(canvas.width()) * canvas.height());
    const auto cellAt = [&](Pixel pixel) -> Cell & { return cells[pixel.y * canvas.width() + pixel.x]; };
    observeRegion(timeline, frame, canvas,
                  {.fragment =
                       [&](const FragmentRecord &fragment) {
                           Cell &cell = cellAt(fragment.pixel);
                           ++cell.tests;
                           if (fragment.after.color != fragment.before.color) {
                               cell.mesh = &meshOf(drawn, draws[fragment.primitive.draw]);
                               cell.tag = {fragment.primitive.draw, fragment.pixel, fragment.step};
                           }
                       },
                   .operation =
                       [&](const Operation &operation) {
                           if (operation.action == Action::Clear && operation.clear.color)
                               std::ranges::fill(cells, Cell());
                       }});

    // Two sweeps find how far each cell is from one that looks different.
    for (const int way : {1, -1}) {
        for (int i = way > 0 ? 0 : static_cast<int>(cells.size()) - 1; i >= 0 && i < std::ssize(cells);
             i += way) {
            const auto [y, x] = std::div(i, canvas.width());
            for (const Pixel other : {Pixel{x - way, y}, Pixel{x, y - way}}) {
                const bool alike = canvas.contains(other) && cellAt(other).mesh == cells[i].mesh &&
                                   cellAt(other).tests == cells[i].tests;
                cells[i].room = std::min(cells[i].room, alike ? cellAt(other).room + 1 : 1);
            }
        }
    }

    // Where a mesh is alone, it has its own colour and is in nobody's way.
    const auto merit = [](const Cell &cell) { return cell.room * (cell.tests == 1 ? 2.5 : 1); };
    std::vector<NameTag> tags;
    for (const Mesh &mesh : sceneOf(timeline).meshes) {
        const Cell *best = nullptr;
        for (const Cell &cell : cells)
            if (cell.mesh == &mesh && (!best || merit(cell) > merit(*best)))
                best = &cell;
        if (best)
            tags.push_back(best->tag);
    }
    return tags;
}

} // namespace zstep
