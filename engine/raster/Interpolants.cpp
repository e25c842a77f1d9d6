#include "Interpolants.h"

#include "LineWalk.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace zstep {
namespace {

using Corners = std::array<ClipPoint, 3>;

Corners clipCorners(const DrawCall &draw, std::size_t index)
{
    const auto vertices = draw.geometry->cornersOf(index);
    const auto at = [&](std::uint32_t vertex) { return draw.clipPoint(draw.geometry->positions[vertex]); };
    return {at(vertices.front()), at(vertices[vertices.size() / 2]), at(vertices.back())};
}

/// Works for corners behind the eye too, by never dividing by w (Olano and Greer's homogeneous set-up).
Surface homogeneousSurface(const Projection &projection, const Corners &p, Pixel origin)
{
    const auto ray = [&](const ClipPoint &corner) {
        return glm::dvec3(corner.x - (origin.x + 0.5) * corner.w, corner.y - (origin.y + 0.5) * corner.w,
                          corner.w);
    };
    const glm::dvec3 a = ray(p[0]);
    const glm::dvec3 b = ray(p[1]);
    const glm::dvec3 c = ray(p[2]);
    const double perVolume = 1 / glm::dot(a, glm::cross(b, c));
    const auto plane = [&](const glm::dvec3 &normal) {
        return Plane<double>{normal.z, normal.x, normal.y} * perVolume;
    };

    const Weights weights{plane(glm::cross(c, a)), plane(glm::cross(a, b))};
    const Plane<double> q = plane(glm::cross(b - a, c - a));
    const Plane<double> linear =
        projection.perspective() ? q : weights.mix(p[0].distance, p[1].distance, p[2].distance);
    return {linear,
            projection.depthOffset() + linear * projection.depthScale(),
            projection.depthIsReciprocal(),
            weights.second,
            weights.third,
            q};
}

/// With a corner behind the eye, the screen-linear mistake can only be made between the clipped corners.
void interpolateBetweenClippedCorners(const DrawCall &draw, const Primitive &primitive, Interpolants &values)
{
    const auto &p = primitive.corners;
    const auto area = [&](int i) { return std::abs(doubleArea(p[0].at, p[i].at, p[i + 1].at)); };
    int best = 1;
    for (int i = 2; i + 1 < primitive.count; ++i)
        best = area(i) > area(best) ? i : best;

    const auto colorAt = [&](const ScreenPoint &corner) {
        const glm::dvec2 at = corner.at.inPixels() - glm::dvec2(values.origin.x + 0.5, values.origin.y + 0.5);
        const auto share = [&](const Plane<double> &plane) {
            return static_cast<float>(plane(at.x, at.y) / values.surface.q(at.x, at.y));
        };
        const auto &[a, b, c] = values.colors;
        return glm::clamp(a + (b - a) * share(values.surface.u) + (c - a) * share(values.surface.v), 0.0F,
                          1.0F);
    };
    values.colors = {colorAt(p[0]), colorAt(p[best]), colorAt(p[best + 1])};
    values.surface =
        SurfaceRule(draw).through(triangleWeights(p[0].at, p[best].at, p[best + 1].at, values.origin),
                                  p[0].linear, p[best].linear, p[best + 1].linear);
}

void setUpClippedTriangle(const DrawCall &draw, std::size_t index, const Primitive &primitive,
                          Interpolants &values)
{
    const Projection &projection = draw.projection;
    const Corners original = clipCorners(draw, index);
    if (std::ranges::all_of(original, Projection::projectable)) {
        const ScreenPoint a = projection.toScreen(original[0]);
        const ScreenPoint b = projection.toScreen(original[1]);
        const ScreenPoint c = projection.toScreen(original[2]);
        values.surface = SurfaceRule(draw).through(triangleWeights(a.at, b.at, c.at, values.origin), a.linear,
                                                   b.linear, c.linear);
        return;
    }
    values.surface = homogeneousSurface(projection, original, values.origin);
    if (projection.perspective() && draw.state.interpolation == Interpolation::ScreenLinear)
        interpolateBetweenClippedCorners(draw, primitive, values);
}

/// Gives a clipped line's ends the colours that the whole line has there.
void recolorClippedLine(const DrawCall &draw, std::size_t index, const Primitive &line, Interpolants &values)
{
    const Corners original = clipCorners(draw, index);
    const auto colorAt = [&](const ScreenPoint &end) {
        const double distance = draw.projection.linearOf(end.linear);
        const glm::dvec3 point(end.at.inPixels() * (draw.projection.perspective() ? distance : 1), distance);
        const glm::dvec3 from(original[0].x, original[0].y, original[0].distance);
        const glm::dvec3 along = glm::dvec3(original[1].x, original[1].y, original[1].distance) - from;
        return glm::mix(values.colors[0], values.colors[1],
                        static_cast<float>(glm::dot(point - from, along) / glm::dot(along, along)));
    };
    values.colors = {colorAt(line.corners[0]), colorAt(line.corners[1]), Color(0)};
}

/// A line's values change along its major axis only.
Weights lineWeights(Subpixel from, Subpixel to, Pixel origin)
{
    const glm::dvec2 start = from.inPixels();
    const glm::dvec2 along = to.inPixels() - start;
    if (LineWalk::isSteep(from, to))
        return {.second = {(origin.y + 0.5 - start.y) / along.y, 0, 1 / along.y}};
    return {.second = {(origin.x + 0.5 - start.x) / along.x, 1 / along.x, 0}};
}

void setUpUnusual(const DrawCall &draw, std::size_t index, const Primitive &primitive, Interpolants &values)
{
    if (primitive.order == 3) {
        setUpClippedTriangle(draw, index, primitive, values);
        return;
    }
    if (primitive.clipped)
        recolorClippedLine(draw, index, primitive, values);
    const ScreenPoint &from = primitive.corners[0];
    const ScreenPoint &to = primitive.corners[1];
    const Weights weights = primitive.order == 2 ? lineWeights(from.at, to.at, values.origin) : Weights{};
    values.surface = SurfaceRule(draw).through(weights, from.linear, to.linear, to.linear);
}

double depthBias(const DrawCall &draw, std::size_t index, const Surface &surface)
{
    double largest = 0;
    for (const ClipPoint &corner : clipCorners(draw, index))
        largest = std::max(largest, std::abs(draw.projection.depthAt(
                                        corner.w > 0 ? corner.distance : draw.projection.nearPlane())));

    constexpr int floatFractionBits = 23;
    const DepthFormat format = draw.canvas.format;
    const double floatStep = largest > 0 ? std::ldexp(1.0, std::ilogb(largest) - floatFractionBits) : 0;
    const double step = format.isFloat() ? floatStep : 1.0 / format.steps();
    // A stored distance is steepest where it is largest.
    const double slope = std::max(std::abs(surface.depth.dx), std::abs(surface.depth.dy)) *
                         (surface.reciprocal ? largest * largest : 1);
    return draw.state.depthBias.constant * step + draw.state.depthBias.slope * slope;
}

} // namespace

Interpolants setUp(const DrawCall &draw, std::size_t index, const Primitive &primitive, Pixel origin)
{
    Interpolants values{.origin = origin, .colors = cornerColors(draw, index)};
    if (const auto &p = primitive.corners; primitive.order == 3 && !primitive.clipped)
        values.surface = SurfaceRule(draw).through(triangleWeights(p[0].at, p[1].at, p[2].at, origin),
                                                   p[0].linear, p[1].linear, p[2].linear);
    else
        setUpUnusual(draw, index, primitive, values);
    if (primitive.order == 3 && draw.state.depthBias != DepthBias{})
        values.bias = depthBias(draw, index, values.surface);
    return values;
}

} // namespace zstep
