// A draw that is about to be done. Triangles share vertices, so each vertex is projected once.
#pragma once

#include "Framebuffer.h"
#include "Horizon.h"
#include "Project.h"

#include <limits>

namespace zstep {

struct DrawCall : ClipDraw {
    /// The x of a vertex that lies outside the view. Its primitives have to be clipped.
    static constexpr std::int32_t outside = std::numeric_limits<std::int32_t>::min();

    DrawCall(ClipDraw draw, const Attachments &attachments);

    Attachments canvas;
    Region bounds; ///< Where fragments may be made: the canvas, less what the scissor cuts off.
    BigArray<ScreenPoint> vertices;

    std::shared_ptr<const Framebuffer> texels; ///< The buffers that `texture` names.
    Horizons horizons;
    std::int32_t firstId = 0; ///< Primitive ids run on through all the draws of a frame.
};

} // namespace zstep
