// Mends that change the order of the commands.
#include "Mender.h"

#include <ranges>

namespace zstep {

void Mender::move(Remedy remedy, const DrawCall &draw, const DrawCall &anchor)
{
    const bool after = remedy != Remedy::DrawBefore;
    if (&draw == &anchor || (remedy != Remedy::SortByHand && (draw.command > anchor.command) == after))
        return;
    offer({.remedy = remedy,
           .apply =
               [=, id = idOf(draw), to = idOf(anchor), frame = m_frame.number(),
                moves = (draw.command > anchor.command) != after](Variant &variant) {
                   if (moves)
                       variant.move(id, to, after, frame);
                   if (remedy == Remedy::SortByHand)
                       variant.scene.sort = {};
               },
           .command = remedy == Remedy::SortByHand ? -1 : idOf(draw),
           .meshes = {m_exam.nameOf(draw)},
           .anchor = m_exam.nameOf(anchor)});
}

void Mender::sortBy(const Sorting &sorting)
{
    offer({.remedy = Remedy::Sort,
           .apply = [=](Variant &variant) { variant.scene.sort = sorting; },
           .sort = sorting,
           .lastResort = !m_scene.sort.active() && &loser() != &rival()});
}

void Mender::reorder(const DrawCall &near, const DrawCall &far)
{
    const auto afterLast = [&](const DrawTest &test) {
        for (const DrawCall &draw : m_frame.draws() | std::views::reverse)
            if (!draw.overlay && test(draw))
                return move(Remedy::DrawAfter, near, draw);
    };
    if (!isSeeThrough(far))
        afterLast([](const DrawCall &draw) { return !isSeeThrough(draw); });
    move(Remedy::DrawAfter, near, far);
    move(Remedy::DrawBefore, far, near);
    afterLast([](const DrawCall &) { return true; });
    if (&near != &far)
        sortBy({SortUnit::Object, SortOrder::FarToNear, true});
    if (m_scene.sort.active())
        move(Remedy::SortByHand, near, far);
    sortBy({SortUnit::Triangle, SortOrder::FarToNear, true});
}

void Mender::putOnTop()
{
    if (m_account.story == Story::OverlayFails)
        set(loser(), &RenderState::depthTest, false, [](const DrawCall &draw) { return draw.overlay; });
    // The overlays keep their own order.
    std::vector<int> ids;
    std::vector<DrawName> meshes{m_exam.nameOf(loser())};
    int last = -1;
    for (const DrawCall &draw : m_frame.draws()) {
        if (!draw.overlay)
            last = draw.command;
    }
    for (const DrawCall &draw : m_frame.draws()) {
        if (!draw.overlay || draw.command < loser().command || draw.command > last)
            continue;
        ids.insert(ids.begin(), idOf(draw));
        if (&draw != &loser())
            meshes.push_back(m_exam.nameOf(draw));
    }
    if (!ids.empty())
        offer({.remedy = Remedy::DrawOnTop,
               .apply =
                   [ids, anchor = m_variant.idAt(last), frame = m_frame.number()](Variant &variant) {
                       for (const int id : ids) {
                           variant.move(id, anchor, true, frame);
                           variant.restate(id, StateChange::between({}, {.depthTest = false}));
                       }
                   },
               .command = idOf(loser()),
               .meshes = meshes});
}

void Mender::keepDepth()
{
    const auto &operations = m_frame.operations();
    const auto wiping = std::ranges::find_if(operations, [&](const Operation &operation) {
        return operation.action == Action::Clear && operation.clear.depth &&
               operation.firstStep > m_account.loser->step();
    });
    const int id = m_variant.idAt(wiping->command);
    offer({.remedy = Remedy::DropDepthClear,
           .apply =
               [id](Variant &variant) {
                   if (Clear *clear = variant.find<Clear>(id); clear && (clear->color || clear->stencil))
                       clear->depth.reset();
                   else
                       variant.remove(id);
               },
           .command = id});
    offer({.remedy = Remedy::DrawBeforeClear,
           .apply = [id, draw = idOf(rival()),
                     frame = m_frame.number()](Variant &variant) { variant.move(draw, id, false, frame); },
           .command = idOf(rival()),
           .meshes = {m_exam.nameOf(rival())}});
}

void Mender::clearFirst()
{
    const auto &operations = m_frame.operations();
    const auto wiping = std::ranges::find_if(operations, [&](const Operation &operation) {
        return operation.action == Action::Clear && operation.clear.color &&
               operation.firstStep > m_account.loser->step();
    });
    const int id = m_variant.idAt(wiping->command);
    offer({.remedy = Remedy::ClearFirst,
           .apply = [id, first = idOf(m_frame.draws().front())](
                        Variant &variant) { variant.move(id, first, false, 0); },
           .command = id});
}

void Mender::changePresent(Remedy remedy)
{
    const int id = idAtStep(presentedAt(m_frame));
    offer({.remedy = remedy,
           .apply =
               [=, last = m_frame.draws().empty() ? id : idOf(m_frame.draws().back())](Variant &variant) {
                   if (remedy == Remedy::PresentLast)
                       variant.move(id, last, true, 0);
                   else
                       std::ranges::replace(variant.scene.commands, Command(Present::Swap),
                                            Command(Present::Copy));
               },
           .command = id});
}

} // namespace zstep
