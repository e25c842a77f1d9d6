// The fragment kernel: the tests and writes for a span, one pixel in each lane.
//
// This is the only place where a fragment's fate is decided. Stepping one pixel draws a span of length one,
// and what the window says about a fragment is what this code told its observer.
//
// Compiled once for each instruction set. Every operation here rounds the same way on all of them.
#if defined(ZSTEP_FRAGMENT_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_FRAGMENT_KERNEL_INL_H
#undef ZSTEP_FRAGMENT_KERNEL_INL_H
#else
#define ZSTEP_FRAGMENT_KERNEL_INL_H
#endif

#include "Interpolants.h"
#include "Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

/// The plain kernel is the full one with its rarely used stages compiled out.
enum class Stages { Plain, Full };

template <Stages stages>
class FragmentKernel
{
    static constexpr bool full = stages == Stages::Full;

public:
    HWY_INLINE FragmentKernel(const DrawCall &draw, const Target &target)
        : m_draw(draw), m_target(target),
          m_depthFunc(draw.state.depthTest ? draw.state.depthFunc : CompareFunc::Always),
          m_blend(draw.state.blend), m_writesDepth(draw.state.writesDepth()),
          m_writesColor(draw.state.colorWrite), m_floatDepth(draw.canvas.format.isFloat()),
          m_steps(m_floatDepth ? 0 : draw.canvas.format.steps()), m_top(target.buffers.region().top),
          m_stride(target.buffers.stride()), m_colors(target.buffers.row(Layer::Render, m_top)),
          m_depths(target.buffers.row(Layer::Depth, m_top))
    {
    }

    std::int64_t passed() const { return m_passed; }

    /// Makes this the primitive that the next spans belong to.
    HWY_INLINE void begin(std::uint32_t primitive, const Interpolants &values)
    {
        m_origin = values.origin;
        m_depth = values.surface.depth;
        if (!m_floatDepth) {
            // Count in steps, with the half added that makes truncation round. The nudge rounds up a sloping
            // depth that is exactly half way on paper but falls just short in doubles.
            constexpr double nudge = 1e-7;
            const bool flat = m_depth.dx == 0 && m_depth.dy == 0;
            m_depth = (flat ? 0.5 : 0.5 + nudge) + (values.bias + m_depth) * m_steps;
        }
        const auto single = [](const Plane<double> &plane) HWY_ATTR {
            return Plane<float>{static_cast<float>(plane.at), static_cast<float>(plane.dx),
                                static_cast<float>(plane.dy)};
        };
        m_u = single(values.surface.u);
        m_v = single(values.surface.v);
        m_q = single(values.surface.q);
        m_color = values.colors[0];
        m_colorPerU = values.colors[1] - values.colors[0];
        m_colorPerV = values.colors[2] - values.colors[0];
        if constexpr (full) {
            m_values = values;
            m_id = m_draw.firstId + static_cast<std::int32_t>(primitive);
            m_horizon = m_draw.horizons.facing(primitive);
        }
    }

    /// `firstIndex` is the number of the span's first fragment within its primitive.
    HWY_INLINE void draw(Span span, int firstIndex)
    {
        std::int32_t *const depths = m_depths + (span.y - m_top) * m_stride;

        for (int x = span.left; x < span.right; x += laneCount) {
            Block block{};
            block.pixel = {x, span.y};
            block.covered = hn::Iota(intLanes, 0) < ints(span.right - x);
            block.depth = depthsAt(block.pixel);
            block.storedDepth = hn::LoadU(intLanes, depths + x);
            if constexpr (full) {
                if (m_target.observer || m_draw.state.alphaTest > 0)
                    block.color = colorsOf(sharesAt(block.pixel));
                block.storedColor = hn::LoadU(intLanes, cells(Layer::Render, block));
            }

            test(block);

            const auto passes = static_cast<int>(hn::CountTrue(intLanes, block.passed));
            m_passed += passes;
            if (m_writesDepth)
                hn::StoreU(hn::IfThenElse(block.passed, block.depth, block.storedDepth), intLanes,
                           depths + x);
            m_survivors[m_waiting].pixel = block.pixel;
            m_survivors[m_waiting].passed = hn::VecFromMask(intLanes, block.passed);
            m_waiting += passes > 0 ? 1 : 0;
            if (m_waiting == m_survivors.size() || (full && m_target.observer))
                writeColors();

            if constexpr (full) {
                if (m_draw.state.stencil)
                    writeStencil(block, *m_draw.state.stencil);
                if (m_target.buffers.has(Layer::Tests))
                    tally(block);
                if (m_target.observer)
                    report(block, span, firstIndex);
            }
        }
    }

    /// Shades and blends the fragments that have passed. Call it before the next primitive begins.
    ///
    /// A primitive never covers a pixel twice, so its colours can wait. Three short loops (test, weigh,
    /// blend) run much faster than one long one, and need no branch on whether a fragment passed.
    HWY_INLINE void writeColors()
    {
        const std::span survivors(m_survivors.data(), m_writesColor ? m_waiting : 0);
        m_waiting = 0;
        for (Survivors &each : survivors)
            each.shares = sharesAt(each.pixel);
        for (const Survivors &each : survivors) {
            std::int32_t *const colors = m_colors + (each.pixel.y - m_top) * m_stride + each.pixel.x;
            const Ints stored = hn::LoadU(intLanes, colors);
            hn::StoreU(hn::IfThenElse(hn::MaskFromVec(each.passed),
                                      blendLanes(colorsOf(each.shares), stored, m_blend), stored),
                       intLanes, colors);
        }
    }

private:
    /// How much of the second and the third corner is in each pixel.
    struct Shares {
        Floats u;
        Floats v;
    };

    struct Survivors {
        Ints passed;
        Shares shares;
        Pixel pixel;
    };

    /// Neighbouring fragments on their way through. Each mask holds the survivors of one more test.
    struct Block {
        Pixel pixel; ///< Of the first lane.
        Ints depth;
        Colors color;
        Ints storedDepth;
        Ints storedColor;
        Ints storedStencil;
        Mask covered;
        Mask afterAlpha;
        Mask afterHorizon;
        Mask afterStencil;
        Mask passed;
    };

    /// Decides the fragments' fate, in the order that graphics APIs specify.
    HWY_INLINE void test(Block &block) const
    {
        Mask alive = block.covered;
        if constexpr (full) {
            const RenderState &state = m_draw.state;
            if (state.alphaTest > 0)
                alive =
                    hn::AndNot(hn::RebindMask(intLanes, block.color.alpha < floats(state.alphaTest)), alive);
            block.afterAlpha = alive;

            if (m_horizon) {
                const Ints row = ints(block.pixel.y);
                alive = hn::And(
                    alive, hn::Or(row<hn::LoadU(intLanes, &m_horizon->top[block.pixel.x]), row> hn::LoadU(
                               intLanes, &m_horizon->bottom[block.pixel.x])));
            }
            block.afterHorizon = alive;

            block.storedStencil = m_target.buffers.has(Layer::Stencil)
                                      ? hn::LoadU(intLanes, cells(Layer::Stencil, block))
                                      : ints(0);
            if (state.stencil)
                alive = hn::And(
                    alive, Comparison(state.stencil->func)(ints(state.stencil->ref), block.storedStencil));
            block.afterStencil = alive;
        }
        block.passed = hn::And(alive, m_depthFunc(block.depth, block.storedDepth));
    }

    /// Interpolates in doubles, and rounds to the buffer's format.
    HWY_INLINE Ints depthsAt(Pixel pixel) const
    {
        const Doubles onRow = hn::Set(doubleLanes, m_depth.at + m_depth.dy * (pixel.y - m_origin.y));
        const Doubles columns = hn::Set(doubleLanes, pixel.x - m_origin.x) + hn::Iota(doubleLanes, 0);
        const Doubles low = onRow + hn::Set(doubleLanes, m_depth.dx) * columns;
        const Doubles high =
            onRow + hn::Set(doubleLanes, m_depth.dx) * (columns + hn::Set(doubleLanes, rowsAtOnce));
        if (!full || !m_floatDepth)
            return hn::Clamp(narrow(intLanes, low, high), ints(0), ints(m_steps));

        const auto finish = [this](Doubles depth) HWY_ATTR {
            return (m_values.surface.reciprocal ? hn::Set(doubleLanes, 1) / depth : depth) +
                   hn::Set(doubleLanes, m_values.bias);
        };
        const Floats depth = narrow(floatLanes, finish(low), finish(high));
        return floatKeys(m_draw.clampsDepth ? saturate(depth) : depth);
    }

    /// With perspective correction.
    HWY_INLINE Shares sharesAt(Pixel pixel) const
    {
        const auto row = static_cast<float>(pixel.y - m_origin.y);
        const Floats columns = floats(static_cast<float>(pixel.x - m_origin.x)) + hn::Iota(floatLanes, 0);
        const auto evaluate = [&](const Plane<float> &plane) HWY_ATTR {
            return floats(plane.at + plane.dy * row) + floats(plane.dx) * columns;
        };
        // Just outside a triangle that reaches the horizon, q can fall to nothing.
        constexpr float smallestQ = 1e-30F;
        const Floats w = floats(1) / hn::Max(evaluate(m_q), floats(smallestQ));
        return {evaluate(m_u) * w, evaluate(m_v) * w};
    }

    HWY_INLINE Colors colorsOf(const Shares &shares) const
    {
        const auto channel = [&](int c) HWY_ATTR {
            return saturate(floats(m_color[c]) + floats(m_colorPerU[c]) * shares.u +
                            floats(m_colorPerV[c]) * shares.v);
        };
        return {channel(0), channel(1), channel(2), full || m_blend != Blend::None ? channel(3) : floats(1)};
    }

    HWY_INLINE void writeStencil(const Block &block, const Stencil &stencil)
    {
        Ints value = block.storedStencil;
        value = hn::IfThenElse(block.afterHorizon,
                               applyStencilOp(stencil.fail, block.storedStencil, stencil.ref), value);
        value = hn::IfThenElse(block.afterStencil,
                               applyStencilOp(stencil.depthFail, block.storedStencil, stencil.ref), value);
        value = hn::IfThenElse(block.passed, applyStencilOp(stencil.pass, block.storedStencil, stencil.ref),
                               value);
        hn::StoreU(value, intLanes, cells(Layer::Stencil, block));
    }

    static HWY_INLINE Ints outcomes(const Block &block)
    {
        const auto code = [](Outcome outcome) HWY_ATTR { return ints(static_cast<int>(outcome)); };
        Ints outcome = hn::IfThenElse(block.afterAlpha, code(Outcome::HorizonFail), code(Outcome::AlphaFail));
        outcome = hn::IfThenElse(block.afterHorizon, code(Outcome::StencilFail), outcome);
        outcome = hn::IfThenElse(block.afterStencil, code(Outcome::DepthFail), outcome);
        return hn::IfThenElse(block.passed, code(Outcome::Pass), outcome);
    }

    HWY_INLINE void tally(const Block &block)
    {
        const auto now = [&](Layer layer) HWY_ATTR { return hn::LoadU(intLanes, cells(layer, block)); };
        const auto put = [&](Layer layer, Mask where, Ints value) HWY_ATTR {
            hn::StoreU(hn::IfThenElse(where, value, now(layer)), intLanes, cells(layer, block));
        };
        put(Layer::Tests, block.covered, now(Layer::Tests) + ints(1));
        put(Layer::LastOutcome, block.covered, outcomes(block) + ints(1));
        if (m_writesColor) {
            put(Layer::Writes, block.passed, now(Layer::Writes) + ints(1));
            put(Layer::Owner, block.passed, ints(m_id + 1));
        }
    }

    void report(const Block &block, Span span, int firstIndex) const
    {
        const auto outcome = spill(outcomes(block));
        const auto depth = spill(block.depth);
        const std::array color{spill(block.color.red), spill(block.color.green), spill(block.color.blue),
                               spill(block.color.alpha)};
        const std::array before{spill(block.storedColor), spill(block.storedDepth),
                                spill(block.storedStencil)};
        const Plane<double> &linear = m_values.surface.linear;
        // Snapping moves a corner by at most half a subpixel each way.
        const double snapError = (std::abs(linear.dx) + std::abs(linear.dy)) / (2 * Subpixel::one);

        for (int x = block.pixel.x; x < std::min(block.pixel.x + laneCount, span.right); ++x) {
            const int lane = x - block.pixel.x;
            (*m_target.observer)({.pixel = {x, span.y},
                                  .index = firstIndex + x - span.left,
                                  .outcome = static_cast<Outcome>(outcome[lane]),
                                  .depth = depth[lane],
                                  .color = {color[0][lane], color[1][lane], color[2][lane], color[3][lane]},
                                  .before = {before[0][lane], before[1][lane], before[2][lane]},
                                  .after = m_target.buffers.sample({x, span.y}),
                                  .linear = linear(x - m_origin.x, span.y - m_origin.y),
                                  .snapError = snapError});
        }
    }

    std::int32_t *cells(Layer layer, const Block &block) const
    {
        return m_target.buffers.row(layer, block.pixel.y) + block.pixel.x;
    }

    // For the whole draw.
    const DrawCall &m_draw;
    const Target &m_target;
    const Comparison m_depthFunc;
    const Blend m_blend;
    const bool m_writesDepth;
    const bool m_writesColor;
    const bool m_floatDepth;
    const DepthKey m_steps;
    const int m_top;
    const std::ptrdiff_t m_stride;
    std::int32_t *const m_colors;
    std::int32_t *const m_depths;
    std::int64_t m_passed = 0;

    // For the current primitive.
    Pixel m_origin;
    Plane<double> m_depth;
    Plane<float> m_u;
    Plane<float> m_v;
    Plane<float> m_q;
    Color m_color{0};
    Color m_colorPerU{0};
    Color m_colorPerV{0};
    Interpolants m_values{};
    std::int32_t m_id = 0;
    const Horizon *m_horizon = nullptr;
    std::size_t m_waiting = 0;
    std::array<Survivors, 48> m_survivors;
};

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
