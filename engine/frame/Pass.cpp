#include "Pass.h"

namespace zstep {

Clear Clear::under(const RenderState &state) const
{
    Clear effective = *this;
    if (obeyMasks && !state.colorWrite)
        effective.color.reset();
    if (obeyMasks && !state.depthWrite)
        effective.depth.reset();
    return effective;
}

void Pass::add(const Clear &clear, const RenderState &state, int command)
{
    commands.push_back(
        {.action = Action::Clear, .command = command, .state = state, .clear = clear.under(state)});
}

void Pass::add(ClipDraw draw)
{
    draws.push_back(std::move(draw));
    commands.push_back(drawing(static_cast<std::uint32_t>(draws.size() - 1)));
}

PassCommand Pass::drawing(std::uint32_t draw) const
{
    return {.action = Action::Draw, .command = draws[draw].command, .state = draws[draw].state, .draw = draw};
}

} // namespace zstep
