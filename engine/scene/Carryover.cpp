#include "Carryover.h"

#include <utility>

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

} // namespace

int firstFrameThatMatters(const Scene &scene, int number)
{
    // A swap chain of two buffers settles within three frames, if it ever does.
    constexpr int longestMemory = 3;
    const auto states = scene.statesIn(1);
    const bool depthInUse = usesDepth(scene, states) || usesDepth(scene, scene.statesIn(0));
    Settled settled{.depth = !depthInUse, .stencil = !scene.usesStencil(), .front = !scene.doubleBuffered()};
    for (int back = 1; back <= longestMemory && back < number; ++back) {
        settled.runFrame(scene, states);
        if (settled.all())
            return number - back;
    }
    return 0;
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
