// Correct random scenes, and bugs to plant in them.
#pragma once

#include "Scenes.h"
#include "Story.h"

namespace zstep {

/// In pixel space or 3D, under any depth convention, with two frames. It has a wall with a decal and a plate,
/// solids that cross, a culled box, a cut-out sprite, two panes of glass and an overlay.
Scene correctScene(Dice &dice);

struct Bug {
    Cause cause;
    std::string mesh; ///< Empty for a bug in a clear, the camera or the present.
    std::function<void(Scene &)> plant;
};

/// Every cause up to Cause::Present has one. It may leave a given scene's picture as it is.
Bug bugOf(Cause cause, Dice &dice);

} // namespace zstep
