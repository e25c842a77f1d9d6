// Diffuse lighting, worked out in world space.
#pragma once

#include "Viewpoint.h"

namespace zstep {

/// The light that falls on a draw whose geometry and place in the world are set.
Illumination illuminate(const ClipDraw &draw, Shading shading, const Scene &scene,
                        const Viewpoint &viewpoint);

} // namespace zstep
