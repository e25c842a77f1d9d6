// From clip space to the screen.
#pragma once

#include "Pixel.h"
#include "Projection.h"

#include <glm/vec2.hpp>

#include <cmath>
#include <cstdint>

namespace zstep {

/// A place on the canvas, in whole 256ths of a pixel. Whole numbers make coverage exact: two triangles that
/// share an edge agree on every pixel along it.
struct Subpixel {
    static constexpr int shift = 8;
    static constexpr int one = 1 << shift;
    static constexpr int half = one / 2;

    std::int32_t x;
    std::int32_t y;

    static Subpixel centreOf(Pixel pixel) { return {pixel.x * one + half, pixel.y * one + half}; }
    glm::dvec2 inPixels() const { return glm::dvec2(x, y) / double{one}; }
};

/// The first row or column whose centre is at or past this subpixel coordinate. Centres lie at 128, 384, 640
/// and so on, so 128 gives 0 and 129 gives 1.
constexpr int firstCentreFrom(std::int32_t coordinate)
{
    return (coordinate + Subpixel::half - 1) >> Subpixel::shift; // The shift divides, and rounds down.
}

struct ScreenPoint {
    Subpixel at;
    /// The measure of distance that changes evenly across the screen, from which depth is worked out. With no
    /// perspective, that is the distance. Under perspective it is 1 / distance: a flat triangle obeys
    /// aX + bY + cZ = 1, so 1/Z = a(X/Z) + b(Y/Z) + c, and X/Z and Y/Z are the place on screen.
    double linear;
};

/// A triangle may reach past the canvas's sides, since coverage simply stops there. It has to be cut only
/// this many pixels out, before its coordinates grow too large for exact arithmetic.
constexpr double guardBand = 1 << 20;

/// Whether a point is in front of the eye and within the guard band.
inline bool hasPlaceOnScreen(const ClipPoint &p)
{
    return p.w > 0 && std::abs(p.x) <= guardBand * p.w && std::abs(p.y) <= guardBand * p.w;
}

/// The perspective divide, and snapping to the nearest subpixel.
inline ScreenPoint toScreen(const ClipPoint &p, const Projection &projection)
{
    const double overW = 1 / p.w;
    const auto snap = [](double pixels) {
        return static_cast<std::int32_t>(std::lrint(pixels * Subpixel::one));
    };
    const double linear = projection.perspective() ? overW : p.distance * overW; // A parallel lens has w = 1.
    return {{snap(p.x * overW), snap(p.y * overW)}, linear};
}

} // namespace zstep
