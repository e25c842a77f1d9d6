// Triangle set-up: depth and colour as functions of the pixel.
//
// Each value is a plane over the screen, evaluated afresh at every pixel and never summed along a row, so a
// span that is cut anywhere gives the same bits.
#pragma once

#include "Primitive.h"

namespace zstep {

/// A value that is linear on screen: `at` at the centre of an origin pixel, and its change for each pixel.
template <typename T>
struct Plane {
    T at = 0;
    T dx = 0;
    T dy = 0;

    friend Plane operator+(Plane a, Plane b) { return {a.at + b.at, a.dx + b.dx, a.dy + b.dy}; }
    friend Plane operator+(T constant, Plane p) { return {constant + p.at, p.dx, p.dy}; }
    friend Plane operator*(Plane p, T factor) { return {p.at * factor, p.dx * factor, p.dy * factor}; }
    T operator()(T x, T y) const { return at + dy * y + dx * x; }
};

/// The share of corners 1 and 2 in each pixel; corner 0 has the rest.
struct Weights {
    Plane<double> second;
    Plane<double> third;

    /// Corners that share a value give exactly that value everywhere.
    Plane<double> mix(double a, double b, double c) const { return a + (second * (b - a) + third * (c - a)); }
};

/// A primitive as the screen sees it.
struct Surface {
    Plane<double> linear; ///< See ScreenPoint::linear.
    Plane<double> depth;  ///< Before bias; the reciprocal of depth if `reciprocal`.
    bool reciprocal;
    /// Corner 1's share of a pixel is u / q, and corner 2's is v / q: the perspective correction.
    Plane<double> u;
    Plane<double> v;
    Plane<double> q;
};

/// Screen-linear weights for a triangle that has some area.
inline Weights triangleWeights(Subpixel a, Subpixel b, Subpixel c, Pixel origin)
{
    const double perArea = 1 / static_cast<double>(doubleArea(a, b, c));
    const Subpixel centre{origin.x * Subpixel::one + Subpixel::half,
                          origin.y * Subpixel::one + Subpixel::half};
    // A corner's weight is the area between the pixel and the opposite edge.
    const auto opposite = [&](Subpixel from, Subpixel to) {
        const double step = Subpixel::one * perArea;
        return Plane<double>{static_cast<double>(doubleArea(from, to, centre)) * perArea,
                             (from.y - to.y) * step, (to.x - from.x) * step};
    };
    return {opposite(c, a), opposite(a, b)};
}

/// The surface through three corners that all have a place on screen.
inline Surface surfaceThrough(const DrawCall &draw, const Weights &weights, double a, double b, double c)
{
    const Projection &projection = draw.projection;
    const Plane<double> linear = weights.mix(a, b, c);
    const bool corrected = projection.perspective() && draw.state.interpolation == Interpolation::Perspective;
    // The screen-linear mistake reaches a stored distance too.
    const bool bent = projection.depthIsReciprocal() && !corrected;
    return {linear,
            projection.depthOffset() +
                (bent ? weights.mix(1 / a, 1 / b, 1 / c) : linear) * projection.depthScale(),
            projection.depthIsReciprocal() && corrected,
            weights.second * (corrected ? b : 1),
            weights.third * (corrected ? c : 1),
            weights.mix(corrected ? a : 1, corrected ? b : 1, corrected ? c : 1)};
}

struct Interpolants {
    Pixel origin;
    Surface surface;
    double bias = 0;
    std::array<Color, 3> colors;
};

inline std::array<Color, 3> cornerColors(const DrawCall &draw, std::size_t index)
{
    const auto vertices = draw.geometry->cornersOf(index);
    return {draw.colorOf(vertices.front(), index), draw.colorOf(vertices[vertices.size() / 2], index),
            draw.colorOf(vertices.back(), index)};
}

/// Set-up for any primitive that covers a pixel. `origin` should be near it, and the same whichever part is
/// drawn.
Interpolants setUp(const DrawCall &draw, std::size_t index, const Primitive &primitive, Pixel origin);

/// Whether setUpPlain() is enough, as it nearly always is.
inline bool isPlain(const DrawCall &draw, const Primitive &primitive)
{
    return primitive.order == 3 && !primitive.clipped && draw.state.depthBias == DepthBias{};
}

/// For a whole triangle, leaving out any bias.
inline Interpolants setUpPlain(const DrawCall &draw, std::size_t index, const Primitive &triangle,
                               Pixel origin)
{
    const auto &p = triangle.corners;
    return {origin,
            surfaceThrough(draw, triangleWeights(p[0].at, p[1].at, p[2].at, origin), p[0].linear, p[1].linear,
                           p[2].linear),
            0, cornerColors(draw, index)};
}

} // namespace zstep
