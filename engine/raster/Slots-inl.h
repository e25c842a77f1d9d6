// Interpolation: the depth and colour of a batch's primitives, at any pixel, one pixel in each lane.
//
// Compiled once for each instruction set. Every operation here rounds the same way on all of them.
#if defined(ZSTEP_SLOTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_SLOTS_INL_H
#undef ZSTEP_SLOTS_INL_H
#else
#define ZSTEP_SLOTS_INL_H
#endif

#include "Batch-inl.h"
#include "Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

/// The plain kernel is the full one with its rarely used stages compiled out.
enum class Stages { Plain, Full };

/// How much of the second and the third corner is in each pixel.
struct Shares {
    Floats u;
    Floats v;
};

struct Ramp {
    Floats start;
    Floats step;
};

/// A surface's u, v and q along one row.
struct RowWeights {
    Ramp u;
    Ramp v;
    Ramp q;
    int originX;

    /// With perspective correction.
    HWY_INLINE Shares sharesAt(int x) const
    {
        const Floats columns = floats(static_cast<float>(x - originX)) + hn::Iota(floatLanes, 0);
        const auto evaluate = [&](const Ramp &ramp) HWY_ATTR { return ramp.start + ramp.step * columns; };
        // Just outside a triangle that reaches the horizon, q can fall to nothing.
        constexpr float smallestQ = 1e-30F;
        const Floats w = floats(1) / hn::Max(evaluate(q), floats(smallestQ));
        return {evaluate(u) * w, evaluate(v) * w};
    }
};

/// The first corner's colour, and how the other two differ from it.
struct Tint {
    Color first;
    Color perU;
    Color perV;

    HWY_INLINE Colors colorsAt(const Shares &shares) const
    {
        const auto channel = [&](int c) HWY_ATTR {
            return saturate(floats(first[c]) + floats(perU[c]) * shares.u + floats(perV[c]) * shares.v);
        };
        return {channel(0), channel(1), channel(2), channel(3)};
    }
};

template <Stages stages>
class Slots
{
    static constexpr bool full = stages == Stages::Full;

public:
    HWY_INLINE explicit Slots(const DrawCall &draw)
        : m_floatDepth(draw.canvas.format.isFloat()), m_reciprocal(SurfaceRule(draw).reciprocal),
          m_clampsDepth(draw.clampsDepth), m_steps(m_floatDepth ? 0 : draw.canvas.format.steps())
    {
    }

    Pixel origin(int slot) const { return {m_originX[slot], m_originY[slot]}; }

    /// Gives a slot its primitive's depth and perspective. The slot's earlier fragments must have been
    /// shaded.
    HWY_INLINE void setSurface(int slot, Pixel origin, const Surface &surface, double bias)
    {
        m_originX[slot] = origin.x;
        m_originY[slot] = origin.y;
        // A normalised depth counts in steps, with the half added that makes truncation round. The nudge
        // rounds up a sloping depth that is exactly half way on paper but falls just short in doubles.
        constexpr double nudge = 1e-7;
        const bool flat = std::abs(surface.depth.dx) + std::abs(surface.depth.dy) == 0;
        m_depth.set(slot, full && m_floatDepth
                              ? surface.depth
                              : (flat ? 0.5 : 0.5 + nudge) + (bias + surface.depth) * m_steps);
        m_u.set(slot, surface.u);
        m_v.set(slot, surface.v);
        m_q.set(slot, surface.q);
        if constexpr (full)
            m_bias[slot] = bias;
    }

    HWY_INLINE void setColors(int slot, const std::array<Color, 3> &corners)
    {
        m_tints[slot] = {corners[0], corners[1] - corners[0], corners[2] - corners[0]};
    }

    /// The part of depthsAt() that a whole row shares.
    HWY_INLINE Doubles depthOfRow(int slot, int y) const
    {
        return doubles(m_depth.at[slot] + m_depth.dy[slot] * (y - m_originY[slot]));
    }

    /// Interpolates in doubles, and rounds to the buffer's format.
    HWY_INLINE Ints depthsAt(int slot, Doubles onRow, int x) const
    {
        const Doubles columns = doubles(x - m_originX[slot]) + hn::Iota(doubleLanes, 0);
        const Doubles low = onRow + doubles(m_depth.dx[slot]) * columns;
        const Doubles high = onRow + doubles(m_depth.dx[slot]) * (columns + doubles(rowsAtOnce));
        if (!full || !m_floatDepth)
            return hn::Clamp(narrow(intLanes, low, high), ints(0), ints(m_steps));

        const auto finish = [&](Doubles depth) HWY_ATTR {
            return (m_reciprocal ? doubles(1) / depth : depth) + doubles(m_bias[slot]);
        };
        const Floats depth = narrow(floatLanes, finish(low), finish(high));
        return floatKeys(m_clampsDepth ? saturate(depth) : depth);
    }

    HWY_INLINE RowWeights weightsOf(int slot, int y) const
    {
        const Floats row = floats(static_cast<float>(y - m_originY[slot]));
        const auto along = [&](const Planes<float> &plane) HWY_ATTR {
            return Ramp{floats(plane.at[slot]) + floats(plane.dy[slot]) * row, floats(plane.dx[slot])};
        };
        return {along(m_u), along(m_v), along(m_q), m_originX[slot]};
    }

    const Tint &tintOf(int slot) const { return m_tints[slot]; }

private:
    template <typename T>
    struct Planes {
        Column<T> at;
        Column<T> dx;
        Column<T> dy;

        HWY_INLINE void set(int slot, const Plane<double> &plane)
        {
            at[slot] = static_cast<T>(plane.at);
            dx[slot] = static_cast<T>(plane.dx);
            dy[slot] = static_cast<T>(plane.dy);
        }
    };

    const bool m_floatDepth;
    const bool m_reciprocal;
    const bool m_clampsDepth;

    const DepthKey m_steps;

    Column<std::int32_t> m_originX;
    Column<std::int32_t> m_originY;
    Planes<double> m_depth;
    Planes<float> m_u;
    Planes<float> m_v;
    Planes<float> m_q;
    Column<Tint> m_tints;
    Column<double> m_bias;
};

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
