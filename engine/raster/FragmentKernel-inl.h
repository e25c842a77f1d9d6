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

#include "Slots-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

template <Stages stages>
class FragmentKernel
{
    static constexpr bool full = stages == Stages::Full;
    static constexpr std::size_t mostWaiting = 48;

public:
    HWY_INLINE FragmentKernel(const DrawCall &draw, const Target &target)
        : slots(draw), m_draw(draw), m_target(target),
          m_func(draw.state.depthTest ? draw.state.depthFunc : CompareFunc::Always), m_depthFunc(m_func),
          m_blend(draw.state.blend), m_writesDepth(draw.state.writesDepth()),
          m_writesColor(draw.state.colorWrite && target.colored), m_top(target.buffers.region().top),
          m_stride(target.buffers.stride()), m_colors(target.buffers.row(Layer::Render, m_top)),
          m_depths(target.buffers.row(Layer::Depth, m_top))
    {
    }

    Slots<stages> slots;

    std::int64_t passed() const { return m_passed; }

    /// Gives a slot its primitive. The slot's earlier fragments must have been through writeColors().
    HWY_INLINE void assign(int slot, std::uint32_t primitive, const std::array<Color, 3> &colors)
    {
        slots.setColors(slot, colors);
        if constexpr (full)
            m_id[slot] = m_draw.firstId + static_cast<std::int32_t>(primitive);
    }

    /// The same with its surface, and what only an observer or a horizon needs, for a primitive drawn alone.
    HWY_INLINE void begin(int slot, std::uint32_t primitive, const Interpolants &values)
    {
        assign(slot, primitive, values.colors);
        slots.setSurface(slot, values.origin, values.surface, values.bias);
        if constexpr (full) {
            m_linear = values.surface.linear;
            m_horizon = m_draw.horizons.facing(primitive);
        }
    }

    /// `firstIndex` is the number of the span's first fragment within its primitive.
    HWY_INLINE void draw(int slot, Span span, int firstIndex)
    {
        const std::ptrdiff_t row = (span.y - m_top) * m_stride;
        const Doubles onRow = slots.depthOfRow(slot, span.y);
        if (!full && m_writesDepth && span.right - span.left > 4 * laneCount) {
            span = withoutHiddenEnds(slot, onRow, span);
            if (span.left >= span.right)
                return;
        }
        std::size_t waiting = m_waiting;
        std::int64_t passed = 0;
        int x = span.left;
        do {
            Block block{};
            block.slot = slot;
            block.pixel = {x, span.y};
            block.covered = hn::Iota(intLanes, 0) < ints(span.right - x);
            block.depth = slots.depthsAt(slot, onRow, x);
            block.storedDepth = hn::LoadU(intLanes, m_depths + row + x);
            if constexpr (full) {
                if (m_target.observer || m_draw.state.alphaTest > 0)
                    block.color = slots.tintOf(slot).colorsAt(slots.weightsOf(slot, span.y).sharesAt(x));
                block.storedColor = hn::LoadU(intLanes, m_colors + row + x);
            }
            test(block);

            const auto passes = static_cast<int>(hn::CountTrue(intLanes, block.passed));
            passed += passes;
            if (m_writesDepth)
                hn::StoreU(hn::IfThenElse(block.passed, block.depth, block.storedDepth), intLanes,
                           m_depths + row + x);
            m_survivors[waiting] = {block.passed, slot, block.pixel};
            waiting += passes > 0 ? 1 : 0;
            if (waiting == m_survivors.size() || (full && m_target.observer)) [[unlikely]] {
                m_waiting = std::exchange(waiting, 0);
                writeColors();
            }

            if constexpr (full) {
                if (m_draw.state.stencil)
                    writeStencil(block, *m_draw.state.stencil);
                if (m_target.buffers.has(Layer::Tests))
                    tally(block);
                if (m_target.observer)
                    report(block, span, firstIndex);
            }
            x += laneCount;
        } while (x < span.right);
        m_waiting = waiting;
        m_passed += passed;
    }

    /// Shades and blends, in order, the fragments that have passed.
    ///
    /// No test looks at a stored colour, so colours can wait. Short loops (test, weigh, blend) run much
    /// faster than one long one, and need no branch on whether a fragment passed.
    HWY_NOINLINE HWY_FLATTEN void writeColors()
    {
        const std::span waiting(m_survivors.data(), m_writesColor ? m_waiting : 0);
        m_waiting = 0;
        if (m_blend == Blend::None)
            shade<Blend::None>(waiting);
        else if (m_blend == Blend::Alpha)
            shade<Blend::Alpha>(waiting);
        else
            shade<Blend::Add>(waiting);
    }

private:
    struct Survivors {
        Mask passed;
        int slot;
        Pixel pixel;
    };

    /// Neighbouring fragments on their way through. Each mask holds the survivors of one more test.
    struct Block {
        int slot;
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

    /// Much of a long span often lies behind what is stored. Depth runs one way along it, so where even the
    /// better end's depth would fail, the blocks need not be interpolated.
    HWY_INLINE Span withoutHiddenEnds(int slot, Doubles onRow, Span span) const
    {
        const bool less = accepts(m_func, CompareFunc::Less);
        if (less == accepts(m_func, CompareFunc::Greater))
            return span;
        const DepthKey first = hn::GetLane(slots.depthsAt(slot, onRow, span.left));
        const DepthKey last = hn::GetLane(slots.depthsAt(slot, onRow, span.right - 1));
        const Ints best = ints(less ? std::min(first, last) : std::max(first, last));
        const std::int32_t *const depths = m_depths + (span.y - m_top) * m_stride;
        const auto hidden = [&](int x) HWY_ATTR {
            return hn::AllFalse(intLanes, m_depthFunc(best, hn::LoadU(intLanes, depths + x)));
        };
        while (span.left < span.right && hidden(span.left))
            span.left += laneCount;
        while (span.right - laneCount > span.left && hidden(span.right - laneCount))
            span.right -= laneCount;
        return span;
    }

    template <Blend blend>
    HWY_INLINE void shade(std::span<const Survivors> waiting)
    {
        if (waiting.empty())
            return;
        std::array<Shares, mostWaiting> shares;
        const auto blendAll = [&, firstRow = m_colors, top = m_top,
                               stride = m_stride](const auto &tintOf) HWY_ATTR {
            for (std::size_t i = 0; i < waiting.size(); ++i) {
                const Survivors &each = waiting[i];
                std::int32_t *const colors = firstRow + (each.pixel.y - top) * stride + each.pixel.x;
                const Ints stored = hn::LoadU(intLanes, colors);
                hn::StoreU(hn::IfThenElse(each.passed,
                                          blendLanes(tintOf(each.slot).colorsAt(shares[i]), stored, blend),
                                          stored),
                           intLanes, colors);
            }
        };
        if (waiting.front().slot != waiting.back().slot) {
            for (std::size_t i = 0; i < waiting.size(); ++i)
                shares[i] = slots.weightsOf(waiting[i].slot, waiting[i].pixel.y).sharesAt(waiting[i].pixel.x);
            return blendAll([&](int slot) HWY_ATTR -> const Tint & { return slots.tintOf(slot); });
        }
        // A large triangle has the queue to itself, so its numbers can stay in registers.
        for (std::size_t i = 0; i < waiting.size();) {
            const int y = waiting[i].pixel.y;
            const RowWeights weights = slots.weightsOf(waiting[i].slot, y);
            for (; i < waiting.size() && waiting[i].pixel.y == y; ++i)
                shares[i] = weights.sharesAt(waiting[i].pixel.x);
        }
        const Tint tint = slots.tintOf(waiting.front().slot);
        blendAll([&](int) HWY_ATTR -> const Tint & { return tint; });
    }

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
            put(Layer::Owner, block.passed, ints(m_id[block.slot] + 1));
        }
    }

    void report(const Block &block, Span span, int firstIndex) const
    {
        FragmentBlock told;
        told.first = block.pixel;
        told.firstIndex = firstIndex + block.pixel.x - span.left;
        told.count = std::min(laneCount, span.right - block.pixel.x);
        // Snapping moves a corner by at most half a subpixel each way.
        told.snapError = (std::abs(m_linear.dx) + std::abs(m_linear.dy)) / (2 * Subpixel::one);
        const auto keep = [](auto vector, auto &lanes)
                              HWY_ATTR { hn::StoreU(vector, hn::DFromV<decltype(vector)>(), lanes.data()); };
        keep(outcomes(block), told.outcome);
        keep(block.depth, told.depth);
        keep(block.color.red, told.color[0]);
        keep(block.color.green, told.color[1]);
        keep(block.color.blue, told.color[2]);
        keep(block.color.alpha, told.color[3]);
        keep(block.storedColor, told.before[0]);
        keep(block.storedDepth, told.before[1]);
        keep(block.storedStencil, told.before[2]);
        const Pixel origin = slots.origin(block.slot);
        for (int lane = 0; lane < laneCount; ++lane)
            told.linear[lane] = m_linear(block.pixel.x + lane - origin.x, span.y - origin.y);
        (*m_target.observer)(told);
    }

    std::int32_t *cells(Layer layer, const Block &block) const
    {
        return m_target.buffers.row(layer, block.pixel.y) + block.pixel.x;
    }

    // For the whole draw.
    const DrawCall &m_draw;
    const Target &m_target;
    const CompareFunc m_func;
    const Comparison m_depthFunc;
    const Blend m_blend;
    const bool m_writesDepth;
    const bool m_writesColor;

    const int m_top;
    const std::ptrdiff_t m_stride;
    std::int32_t *const m_colors;
    std::int32_t *const m_depths;
    std::int64_t m_passed = 0;

    Column<std::int32_t> m_id;

    // For a primitive that is drawn alone.
    Plane<double> m_linear;
    const Horizon *m_horizon = nullptr;

    std::size_t m_waiting = 0;
    std::array<Survivors, mostWaiting> m_survivors;
};

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
