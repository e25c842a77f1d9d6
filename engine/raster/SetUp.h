// Set-up: depth and the corners' shares as functions of the pixel.
//
// Whatever changes evenly across the screen is a plane over it, and three numbers describe a plane. Set-up
// finds those once for each primitive. Each pixel then evaluates the planes afresh, and never adds to its
// neighbour's value, so no error builds up and a span may be cut anywhere.
#pragma once

#include "Primitive.h"

namespace zstep {

/// The value `at` the centre of an origin pixel, and its change for each pixel to the right and down.
template <typename T>
struct Plane {
    T at = 0;
    T dx = 0;
    T dy = 0;

    T operator()(T x, T y) const { return at + dy * y + dx * x; }

    friend Plane operator+(Plane a, Plane b) { return {a.at + b.at, a.dx + b.dx, a.dy + b.dy}; }
    friend Plane operator+(T constant, Plane p) { return {constant + p.at, p.dx, p.dy}; }
    friend Plane operator*(Plane p, T factor) { return {p.at * factor, p.dx * factor, p.dy * factor}; }
};

/// A number for each of the three corners.
using AtCorners = std::array<double, 3>;

/// Barycentric weights: how much of the second and of the third corner is in each pixel, as measured on
/// screen. The first corner has the rest.
struct Weights {
    Plane<double> second;
    Plane<double> third;

    /// The plane that has these values at the corners. Written with differences, it gives corners that share
    /// a value exactly that value everywhere.
    Plane<double> mix(const AtCorners &value) const
    {
        return value[0] + (second * (value[1] - value[0]) + third * (value[2] - value[0]));
    }
};

/// A corner's weight is the area of the triangle that the pixel makes with the opposite edge, as a share of
/// the whole triangle's. One with no area covers no pixel, so its weights are never looked at.
template <typename Number = std::int64_t>
Weights triangleWeights(Subpixel a, Subpixel b, Subpixel c, Pixel origin)
{
    const double perArea = 1 / static_cast<double>(twiceArea<Number>(a, b, c));
    const auto weightOpposite = [&](Subpixel from, Subpixel to) {
        const auto area = static_cast<double>(twiceArea<Number>(from, to, Subpixel::centreOf(origin)));
        // That area grows by from.y - to.y with each subpixel to the right, and by to.x - from.x downwards.
        const double perPixel = Subpixel::one * perArea;
        return Plane<double>{area * perArea, (from.y - to.y) * perPixel, (to.x - from.x) * perPixel};
    };
    return {.second = weightOpposite(c, a), .third = weightOpposite(a, b)};
}

/// Perspective correction. The far half of a triangle is squeezed into fewer pixels, so weights on screen are
/// not the corners' true shares of a point. A place on screen is x / w, and in the same way what changes
/// evenly on screen is any value / w. So does 1 / w. These are those planes, and a share is the quotient of
/// two.
template <typename T>
struct SharePlanes {
    Plane<T> secondOverW; ///< The second corner's share, over w.
    Plane<T> thirdOverW;
    Plane<T> overW;
};

/// A primitive as the screen sees it.
struct Surface {
    Plane<double> linear; ///< See ScreenPoint::linear.
    Plane<double> depth;  ///< Before bias and rounding. But see depthPlaneIsReciprocal().
    SharePlanes<double> shares;
};

/// `overW` holds each corner's 1 / w, or 1 for no perspective correction.
inline Surface surfaceThrough(const Weights &weights, const AtCorners &linear, const AtCorners &overW,
                              const Projection &projection)
{
    const Plane<double> plane = weights.mix(linear);
    return {.linear = plane,
            .depth = projection.depthOffset + plane * projection.depthScale,
            .shares = {weights.second * overW[1], weights.third * overW[2], weights.mix(overW)}};
}

/// A lesson may switch the correction off, to show what goes wrong without it.
inline bool correctsPerspective(const ClipDraw &draw)
{
    return draw.projection.lens != Lens::Parallel && draw.state.interpolation == Interpolation::Perspective;
}

/// A buffer may store the distance itself. That is no plane on screen, but its reciprocal is.
inline bool depthPlaneIsReciprocal(const ClipDraw &draw)
{
    return draw.projection.storesDistance && correctsPerspective(draw);
}

/// All that a fragment needs to know of its primitive.
struct Interpolants {
    Pixel origin; ///< Of the planes. It is near the primitive, which keeps their numbers small.
    Surface surface;
    double bias = 0; ///< A nudge to its depth, so that one of two coinciding surfaces can be made to win.
    std::array<Color, 3> colors;
    std::array<glm::vec2, 3> uvs{};
};

Pixel originOf(const Primitive &primitive, Region bounds);
/// Calls the functions above, or for a line or a clipped primitive their like.
Interpolants setUp(const DrawCall &draw, std::size_t index, const Primitive &primitive, Pixel origin);

} // namespace zstep
