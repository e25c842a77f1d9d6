#include "DrawCall.h"

#include "Clip.h"

namespace zstep {

DrawCall::DrawCall(ClipDraw draw, const Attachments &attachments)
    : ClipDraw(std::move(draw)), canvas(attachments),
      bounds(canvas.region().within(state.scissor.value_or(canvas.region())))
{
    vertices = computeEach<ScreenPoint>(geometry->positions.size(), [this](std::size_t vertex) {
        const ClipPoint point = corner(vertex);
        return isInView(point, *this) ? toScreen(point, projection) : ScreenPoint{{outside, outside}, 0};
    });
    if (state.horizon)
        horizons = Horizons(*this);
}

} // namespace zstep
