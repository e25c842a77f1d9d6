#include "ClipDraw.h"

#include <glm/ext/matrix_transform.hpp>

namespace zstep {

void placeInViewport(ClipDraw &draw, const ApiViewport &viewport)
{
    const Region &region = viewport.region;
    const glm::dvec2 half = glm::dvec2(region.width(), region.height()) / 2.0;
    draw.modelToClip = glm::scale(
        glm::translate(glm::dmat4(1), {region.left + half.x, region.top + half.y, 0}), {half.x, -half.y, 1});
    const double scale = (viewport.farDepth - viewport.nearDepth) / (1 - viewport.nearZ);
    draw.projection = {.lens = Lens::Given,
                       .nearPlane = viewport.nearZ,
                       .farPlane = 1,
                       .depthOffset = viewport.farDepth - scale,
                       .depthScale = scale};
    draw.state.scissor = region.within(draw.state.scissor.value_or(region));
}

bool isSeeThrough(const ClipDraw &draw)
{
    const auto translucent = [](const Color &color) { return color.a < 1; };
    if (draw.state.blend == Blend::Alpha)
        return translucent(draw.color) || std::ranges::any_of(draw.geometry->colors, translucent);
    return draw.state.blend != Blend::None;
}

} // namespace zstep
