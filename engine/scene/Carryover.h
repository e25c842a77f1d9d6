// What one frame of an animation takes over from those before it.
#pragma once

#include "Scene.h"

namespace zstep {

/// What a frame uses without clearing it first, and so takes over from the frame before.
struct Leftovers {
    bool color = false;
    bool depth = false;
    bool stencil = false;

    bool any() const { return color || depth || stencil; }
};
Leftovers leftoversIn(const Scene &scene, int frame);

/// No frame before the result leaves a trace in the buffers that frame `number` starts with.
int firstFrameThatMatters(const Scene &scene, int number);

} // namespace zstep
