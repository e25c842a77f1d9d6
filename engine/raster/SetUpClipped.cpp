// Set-up for a primitive that has been clipped.
//
// Clipping decides only which pixels are covered. The planes still come from the whole primitive wherever
// they can, so that a surface has the same depths however the view cuts it.

#include "SetUpClipped.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace zstep {
namespace {

/// Works for corners behind the eye too, by never dividing by w (Olano and Greer's homogeneous set-up). Take
/// each corner as a ray (x, y, w) from the eye. A pixel's ray is some sum of the three, and by Cramer's rule
/// a corner's part in it is the volume that the pixel's ray spans with the other two, over the volume of all
/// three. Those parts are the shares over w.
Surface homogeneousSurface(const Projection &projection, const Polygon &triangle, Pixel origin)
{
    const auto &p = triangle.corners;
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
    const Weights parts{plane(glm::cross(c, a)), plane(glm::cross(a, b))};
    const Plane<double> q = plane(glm::cross(b - a, c - a));

    Plane<double> linear = q;
    if (projection.lens == Lens::Parallel)
        linear = parts.mix({p[0].distance, p[1].distance, p[2].distance});
    else if (projection.lens == Lens::Given)
        linear =
            q * p[0].distance + parts.mix({0, p[1].distance - p[0].distance, p[2].distance - p[0].distance});
    return {linear, projection.depthOffset + linear * projection.depthScale, {parts.second, parts.third, q}};
}

/// With a corner behind the eye, the screen-linear mistake can only be made between the clipped corners. This
/// takes the three of them that span the most.
void interpolateBetweenClippedCorners(const DrawCall &draw, const Primitive &primitive, Interpolants &values)
{
    const auto &p = primitive.corners;
    const auto area = [&](int i) { return std::abs(twiceArea(p[0].at, p[i].at, p[i + 1].at)); };
    int best = 1;
    for (int i = 2; i + 1 < primitive.count; ++i)
        best = area(i) > area(best) ? i : best;
    const std::array corners{p[0], p[best], p[best + 1]};

    const Interpolants whole = values;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec2 at = corners[i].at.inPixels() - Subpixel::centreOf(whole.origin).inPixels();
        const SharePlanes<double> &shares = whole.surface.shares;
        const auto second = static_cast<float>(shares.secondOverW(at.x, at.y) / shares.overW(at.x, at.y));
        const auto third = static_cast<float>(shares.thirdOverW(at.x, at.y) / shares.overW(at.x, at.y));
        const auto mixed = [&](const auto &of) {
            return of[0] + (of[1] - of[0]) * second + (of[2] - of[0]) * third;
        };
        values.colors[i] = glm::clamp(mixed(whole.colors), 0.0F, 1.0F);
        values.uvs[i] = mixed(whole.uvs);
    }
    values.surface = surfaceOf(
        draw, triangleWeights(corners[0].at, corners[1].at, corners[2].at, values.origin), corners, {});
}

} // namespace

void setUpClippedTriangle(const DrawCall &draw, std::size_t index, const Primitive &primitive,
                          Interpolants &values)
{
    const Projection &projection = draw.projection;
    const Polygon whole = inClipSpace(draw, index);
    const auto &p = whole.corners;
    if (hasPlaceOnScreen(p[0]) && hasPlaceOnScreen(p[1]) && hasPlaceOnScreen(p[2])) {
        const std::array corners{toScreen(p[0], projection), toScreen(p[1], projection),
                                 toScreen(p[2], projection)};
        values.surface =
            surfaceOf(draw, triangleWeights(corners[0].at, corners[1].at, corners[2].at, values.origin),
                      corners, {p[0].w, p[1].w, p[2].w});
        return;
    }
    values.surface = homogeneousSurface(projection, whole, values.origin);
    if (projection.lens != Lens::Parallel && !correctsPerspective(draw))
        interpolateBetweenClippedCorners(draw, primitive, values);
}

/// The cut ends become the line's corners, with the values that the whole line has there.
void setUpClippedLine(const DrawCall &draw, std::size_t index, const Primitive &line, Interpolants &values)
{
    const Projection &projection = draw.projection;
    const Polygon whole = inClipSpace(draw, index);
    const Polygon inView = clip(whole, draw);
    const bool given = projection.lens == Lens::Given;
    const auto asVector = [&](const ClipPoint &p) {
        return glm::dvec4(p.x, p.y, p.distance, given ? p.w : 0);
    };
    const glm::dvec4 from = asVector(whole.corners[0]);
    const glm::dvec4 along = asVector(whole.corners[1]) - from;

    const Interpolants uncut = values;
    for (int end = 0; end < 2; ++end) {
        // Where the end is once it has been snapped.
        const double distance = projection.linearOf(line.corners[end].linear);
        const glm::dvec2 place = line.corners[end].at.inPixels() * (projection.perspective() ? distance : 1);
        const glm::dvec4 point = given ? asVector(inView.corners[end]) : glm::dvec4(place, distance, 0);
        const auto share = static_cast<float>(glm::dot(point - from, along) / glm::dot(along, along));
        values.colors[end] = glm::mix(uncut.colors[0], uncut.colors[1], share);
        values.uvs[end] = glm::mix(uncut.uvs[0], uncut.uvs[1], share);
    }
    const auto &p = line.corners;
    values.surface = surfaceOf(draw, lineWeights(p[0].at, p[1].at, values.origin), {p[0], p[1], p[1]},
                               {inView.corners[0].w, inView.corners[1].w, inView.corners[1].w});
}

} // namespace zstep
