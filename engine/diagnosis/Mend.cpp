#include "Mend.h"

#include <numeric>

namespace zstep {

Variant::Variant(Scene original) : scene(std::move(original)), m_ids(scene.commands.size())
{
    std::iota(m_ids.begin(), m_ids.end(), 0);
}

int Variant::placeOf(int id) const
{
    const auto found = std::ranges::find(m_ids, id);
    return found == m_ids.end() ? -1 : static_cast<int>(found - m_ids.begin());
}

void Variant::insert(int place, int id, const Command &command)
{
    scene.commands.insert(scene.commands.begin() + std::max(place, 0), command);
    m_ids.insert(m_ids.begin() + std::max(place, 0), id);
}

void Variant::remove(int id)
{
    if (const int place = placeOf(id); place >= 0) {
        scene.commands.erase(scene.commands.begin() + place);
        m_ids.erase(m_ids.begin() + place);
        ++m_removed;
    }
}

void Variant::move(int id, int anchor, bool after, int frame)
{
    const int from = placeOf(id);
    if (from < 0 || placeOf(anchor) < 0 || id == anchor)
        return;
    const Command command = scene.commands[from];
    const auto *draw = std::get_if<Draw>(&command);
    const RenderState state = draw ? draw->ownState.appliedTo(scene.statesIn(frame)[from]) : RenderState{};
    remove(id);
    insert(placeOf(anchor) + (after ? 1 : 0), id, command);
    if (draw)
        restate(id, {state,
                     StateChange::between(draw->ownState.appliedTo(scene.statesIn(frame)[placeOf(id)]), state)
                         .named});
}

void Variant::restate(int id, const StateChange &change)
{
    Draw *draw = find<Draw>(id);
    if (!draw)
        return;
    StateChange::Names differing;
    for (const int frame : {0, scene.animation.frames - 1})
        differing |= StateChange::between(scene.statesIn(frame)[placeOf(id)], change.values).named;
    draw->ownState.drop(change.named);
    draw->ownState.take(change.values, change.named & differing);
}

DrawName nameOf(const Frame &frame, const DrawCall &draw, std::span<const int> ids)
{
    const auto idOf = [&](const DrawCall &each) { return ids.empty() ? each.command : ids[each.command]; };
    const auto upTo = std::ranges::count_if(frame.draws(), [&](const DrawCall &other) {
        return other.name == draw.name && idOf(other) <= idOf(draw);
    });
    return {draw.name,
            std::ranges::count(frame.draws(), draw.name, &DrawCall::name) > 1 ? static_cast<int>(upTo) : 0};
}

} // namespace zstep
