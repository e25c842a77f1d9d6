// The pixels of a line under the diamond-exit rule.
//
// Every pixel holds a diamond, |dx| + |dy| < 1/2 about its centre, and a line covers the pixels whose
// diamonds it leaves. A line passes through one diamond at each step along its major axis, so the rule only
// has to decide where the walk starts and stops.
#pragma once

#include "Primitive.h"

#include <utility>

namespace zstep {

class LineWalk
{
public:
    LineWalk(const Primitive &line, Region canvas);

    /// How many pixels it covers on the canvas.
    int length() const { return m_length; }
    Pixel pixel(int step) const;
    /// The first step inside the region, and the one after the last.
    std::pair<int, int> stepsWithin(Region region) const;

    static bool isSteep(Subpixel from, Subpixel to)
    {
        return std::abs(to.y - from.y) > std::abs(to.x - from.x);
    }

private:
    int nextDiamond(Subpixel point) const;

    Subpixel m_from;
    Subpixel m_to;
    bool m_steep;
    int m_direction = 1; ///< Along the major axis.
    int m_start = 0;     ///< The first pixel's major coordinate.
    int m_length = 0;
};

} // namespace zstep
