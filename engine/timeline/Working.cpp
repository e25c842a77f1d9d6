#include "Working.h"

namespace zstep {

Working workingOf(const DrawCall &draw, std::size_t index, Pixel pixel)
{
    const Projection &projection = draw.projection;
    const Primitive primitive = assemble(draw, index);
    const Interpolants values = setUp(draw, index, primitive, originOf(primitive, draw.bounds));
    const auto here = [offset = pixel - values.origin](const Plane<double> &plane) {
        return plane(offset.x, offset.y);
    };

    Working working{.corrected = correctsPerspective(draw),
                    .reciprocal = depthPlaneIsReciprocal(draw),
                    .distance = projection.linearOf(here(values.surface.linear)),
                    .bias = values.bias};
    working.depth = working.reciprocal ? 1 / here(values.surface.depth) : here(values.surface.depth);

    const std::array colors = draw.colorsOf(threeVertices(*draw.geometry, index), index);
    bool allOnScreen = true;
    for (const std::uint32_t vertex : draw.geometry->cornersOf(index)) {
        const ClipPoint clip = draw.corner(vertex);
        const bool onScreen = hasPlaceOnScreen(clip);
        allOnScreen = allOnScreen && onScreen;
        working.corners.push_back(
            {draw.geometry->positions[vertex], draw.worldPoint(vertex), clip,
             onScreen ? std::optional(toScreen(clip, projection).at.inPixels()) : std::nullopt,
             projection.depthAt(projection.lens == Lens::Given ? clip.distance / clip.w : clip.distance),
             colors[working.corners.size()]});
    }

    const bool betweenCutEnds = primitive.kind == PrimitiveKind::Triangle
                                    ? !allOnScreen && projection.lens != Lens::Parallel && !working.corrected
                                    : primitive.clipped;
    if (betweenCutEnds)
        return working;

    const auto withFirst = [](double second, double third) {
        return AtCorners{1 - second - third, second, third};
    };
    const SharePlanes<double> &planes = values.surface.shares;
    working.shares = withFirst(here(planes.secondOverW) / here(planes.overW),
                               here(planes.thirdOverW) / here(planes.overW));
    const auto wOf = [&](std::size_t corner) {
        return working.corrected && corner < working.corners.size() ? working.corners[corner].clip.w : 1;
    };
    if (allOnScreen)
        working.weights = withFirst(here(planes.secondOverW) * wOf(1), here(planes.thirdOverW) * wOf(2));
    return working;
}

} // namespace zstep
