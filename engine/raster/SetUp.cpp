#include "SetUp.h"

#include "LineWalk.h"
#include "SetUpClipped.h"

namespace zstep {
namespace {

/// Polygon offset, as OpenGL defines it: so many steps of the depth format, plus so much of the slope. The
/// slope's part is there because a steep surface changes depth most within one pixel.
double depthBias(const DrawCall &draw, std::size_t index, const Plane<double> &depth)
{
    const Projection &projection = draw.projection;
    double largest = 0; // Of the corners' depths.
    for (const std::uint32_t vertex : draw.geometry->cornersOf(index)) {
        const ClipPoint corner = draw.corner(vertex);
        const double distance = projection.lens == Lens::Given ? corner.distance / corner.w : corner.distance;
        largest =
            std::max(largest, std::abs(projection.depthAt(corner.w > 0 ? distance : projection.nearPlane)));
    }

    // A float's steps grow with its exponent.
    constexpr int floatFractionBits = 23;
    const DepthFormat format = draw.canvas.format;
    const double floatStep = largest > 0 ? std::ldexp(1.0, std::ilogb(largest) - floatFractionBits) : 0;
    const double step = format.isFloat() ? floatStep : 1.0 / format.steps();

    // If 1 / depth has slope s, then depth has slope s * depth * depth, which is most where it is largest.
    const double slope = std::max(std::abs(depth.dx), std::abs(depth.dy)) *
                         (depthPlaneIsReciprocal(draw) ? largest * largest : 1);
    return draw.state.depthBias.constant * step + draw.state.depthBias.slope * slope;
}

} // namespace

Pixel originOf(const Primitive &primitive, Region bounds)
{
    if (primitive.kind == PrimitiveKind::Line) {
        const LineWalk walk(primitive, bounds);
        return walk.length() > 0 ? walk.pixel(0) : Pixel{};
    }
    const Region box = boxOf(primitive).within(bounds);
    return {box.left, box.top};
}

Interpolants setUp(const DrawCall &draw, std::size_t index, const Primitive &primitive, Pixel origin)
{
    const auto [first, second, third] = threeVertices(*draw.geometry, index);
    const bool isTriangle = primitive.kind == PrimitiveKind::Triangle;
    Interpolants values{.origin = origin, .colors = draw.colorsOf({first, second, third}, index)};
    if (const auto &uvs = draw.geometry->uvs; !uvs.empty())
        values.uvs = {uvs[first], uvs[second], uvs[third]};

    if (primitive.clipped) {
        (isTriangle ? setUpClippedTriangle : setUpClippedLine)(draw, index, primitive, values);
    } else {
        const auto &p = primitive.corners;
        const Weights weights = isTriangle ? triangleWeights(p[0].at, p[1].at, p[2].at, values.origin)
                                           : lineWeights(p[0].at, p[1].at, values.origin);
        values.surface = surfaceOf(draw, weights, {p[0], p[1], p[2]},
                                   {draw.givenWOf(first), draw.givenWOf(second), draw.givenWOf(third)});
    }

    if (isTriangle && draw.state.depthBias != DepthBias{})
        values.bias = depthBias(draw, index, values.surface.depth);
    return values;
}

Surface surfaceOf(const ClipDraw &draw, const Weights &weights, const std::array<ScreenPoint, 3> &corners,
                  const AtCorners &w)
{
    const Projection &projection = draw.projection;
    const AtCorners linear{corners[0].linear, corners[1].linear, corners[2].linear};
    if (correctsPerspective(draw))
        return surfaceThrough(weights, linear,
                              projection.perspective() ? linear : AtCorners{1 / w[0], 1 / w[1], 1 / w[2]},
                              projection);

    Surface surface = surfaceThrough(weights, linear, {1, 1, 1}, projection);
    // Without the correction, a stored distance too is mixed as if it were linear on screen.
    if (projection.storesDistance)
        surface.depth = projection.depthOffset +
                        weights.mix({1 / linear[0], 1 / linear[1], 1 / linear[2]}) * projection.depthScale;
    return surface;
}

/// A line's values change only along the axis on which it is longer. A point's do not change at all.
Weights lineWeights(Subpixel from, Subpixel to, Pixel origin)
{
    const glm::dvec2 start = from.inPixels();
    const glm::dvec2 along = to.inPixels() - start;
    if (along == glm::dvec2(0))
        return {};
    if (LineWalk::isSteep(from, to))
        return {.second = {(origin.y + 0.5 - start.y) / along.y, 0, 1 / along.y}};
    return {.second = {(origin.x + 0.5 - start.x) / along.x, 1 / along.x, 0}};
}

} // namespace zstep
