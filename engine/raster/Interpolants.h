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
template <typename Whole = std::int64_t>
Weights triangleWeights(Subpixel a, Subpixel b, Subpixel c, Pixel origin)
{
    const double perArea = 1 / static_cast<double>(doubleArea<Whole>(a, b, c));
    const Subpixel centre{origin.x * Subpixel::one + Subpixel::half,
                          origin.y * Subpixel::one + Subpixel::half};
    // A corner's weight is the area between the pixel and the opposite edge.
    const auto opposite = [&](Subpixel from, Subpixel to) {
        const double step = Subpixel::one * perArea;
        return Plane<double>{static_cast<double>(doubleArea<Whole>(from, to, centre)) * perArea,
                             (from.y - to.y) * step, (to.x - from.x) * step};
    };
    return {opposite(c, a), opposite(a, b)};
}

/// What set-up needs to know of a draw.
struct SurfaceRule {
    explicit SurfaceRule(const DrawCall &draw)
        : depthOffset(draw.projection.depthOffset()), depthScale(draw.projection.depthScale()),
          corrected(draw.projection.perspective() && draw.state.interpolation == Interpolation::Perspective),
          reciprocal(draw.projection.depthIsReciprocal() && corrected),
          bent(draw.projection.depthIsReciprocal() && !corrected)
    {
    }

    /// The surface through three corners that all have a place on screen.
    Surface through(const Weights &weights, double a, double b, double c) const
    {
        Surface surface = unbent(weights, a, b, c);
        if (bent)
            surface.depth = depthOffset + weights.mix(1 / a, 1 / b, 1 / c) * depthScale;
        return surface;
    }

    /// The same if `bent` is false, with no branch.
    Surface unbent(const Weights &weights, double a, double b, double c) const
    {
        const Plane<double> linear = weights.mix(a, b, c);
        const auto q = [share = static_cast<double>(corrected)](double corner) {
            return corner * share + (1 - share);
        };
        return {linear,
                depthOffset + linear * depthScale,
                reciprocal,
                weights.second * q(b),
                weights.third * q(c),
                weights.mix(q(a), q(b), q(c))};
    }

    double depthOffset;
    double depthScale;
    bool corrected;
    bool reciprocal;
    bool bent; ///< The screen-linear mistake reaches a stored distance too.
};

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

} // namespace zstep
