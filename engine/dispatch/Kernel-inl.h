// The kernel: it tests the queued spans, writes depth and stencil, and queues the survivors for their
// colours.
//
// It is compiled once for each set of features. A stage's `if` on a feature that is absent is then known to
// be false, and costs nothing.

namespace zstep::HWY_NAMESPACE {

class Kernel
{
public:
    HWY_INLINE Kernel(const DrawCall &draw, const Target &target, unsigned features)
        : m_draw(draw), m_buffers(target.buffers), m_colors(slots, draw.state, target),
          m_testSpans(variants(std::make_integer_sequence<unsigned, kernelCount>())[features])
    {
    }

    Slots slots;
    SpanQueue spans;

    /// Call it after each addition to `spans`.
    void makeRoom()
    {
        if (spans.full())
            (this->*m_testSpans)();
    }

    /// Draws all that waits, which frees the slots.
    void finish()
    {
        (this->*m_testSpans)();
        m_colors.write(std::exchange(m_waiting, 0));
    }

    std::int64_t passed() const { return m_passed; }

private:
    using Variant = void (Kernel::*)();

    template <unsigned... features>
    static const std::array<Variant, kernelCount> &variants(std::integer_sequence<unsigned, features...>)
    {
        static constexpr std::array<Variant, kernelCount> all{&Kernel::testSpans<features>...};
        return all;
    }

    template <unsigned features>
    HWY_NOINLINE HWY_FLATTEN void testSpans()
    {
        // Copies, since the compiler must take any write to a buffer for a change to the originals.
        const RenderState &state = m_draw.state;
        const Stencil stencil = state.stencil.value_or(Stencil{});
        const Tests tests{.alphaCutoff = features & AlphaTest ? state.alphaTest : 0,
                          .stencil = features & StencilTest ? &stencil : nullptr,
                          .depthFunc = testsOf(m_draw, 0, 0).depthFunc};
        const int bits =
            features & FloatDepth ? DepthFormat::floatBits : std::min(m_draw.canvas.format.bits, 24);
        const DepthRule rule{{bits}, m_draw.canvas.clampsDepth, depthPlaneIsReciprocal(m_draw)};
        const bool writesDepth = state.writesDepth();
        const bool maySkip = !(features & (StencilTest | Tallying)) && writesDepth && !rule.reciprocal;
        const std::ptrdiff_t stride = m_buffers.stride();
        const int top = m_buffers.region().top;
        std::int32_t *const depths = m_buffers.row(Layer::Depth, top);
        std::int32_t *const stencils = m_buffers.row(Layer::Stencil, top);
        std::size_t waiting = m_waiting;
        std::int64_t passed = 0;

        spans.drain([&](int slot, Span span) HWY_ATTR {
            const std::ptrdiff_t row = (span.y - top) * stride;
            const Pixel origin = slots.origin(slot);
            const Plane<double> plane = slots.depth(slot);
            const auto depthsFrom = [&, y = span.y](int x) HWY_ATTR {
                return depthsAt(plane, slots.bias(slot), Pixel{x, y} - origin, rule);
            };
            if (maySkip && span.right - span.left > 4 * laneCount) {
                span = withoutHiddenEnds(span, depths + row, tests.depthFunc, depthsFrom);
                if (span.left >= span.right)
                    return;
            }

            int x = span.left;
            do {
                Fragments fragments{{x, span.y}, firstLanes(span.right - x), depthsFrom(x)};
                Stored stored{.depth = load(depths + row + x)};
                if constexpr (features & AlphaTest)
                    fragments.color =
                        colorsAt(slots.colors(slot), sharesAt(slots.shares(slot), fragments.first - origin));
                if constexpr (features & StencilTest)
                    stored.stencil = load(stencils + row + x);

                const Survivors survivors = judge(fragments, stored, tests);
                if (writesDepth)
                    store(depths + row + x, survivors.ofAll, fragments.depth);
                if constexpr (features & StencilTest)
                    writeStencil(stencils + row + x, stencil, survivors);
                if constexpr (features & Tallying)
                    tally(m_buffers, fragments, survivors, state.colorWrite,
                          m_draw.firstId + slots.index(slot));

                const auto passes = static_cast<int>(hn::CountTrue(intLanes, survivors.ofAll));
                passed += passes;
                ColorQueue::Entry &entry = m_colors.entries[waiting];
                entry.passed = survivors.ofAll;
                entry.slot = slot;
                entry.pixel = {x, span.y};
                waiting += passes > 0 ? 1 : 0;
                if (waiting == ColorQueue::capacity) [[unlikely]]
                    m_colors.write(std::exchange(waiting, 0));
                x += laneCount;
            } while (x < span.right);
        });
        m_waiting = waiting;
        m_passed += passed;
    }

    /// Much of a long span often lies behind what is stored. Depth runs one way along it, so where even the
    /// better end's depth would fail, the blocks need not be interpolated.
    static HWY_INLINE Span withoutHiddenEnds(Span span, const std::int32_t *stored, CompareFunc func,
                                             const auto &depthsFrom)
    {
        const bool less = accepts(func, CompareFunc::Less);
        if (less == accepts(func, CompareFunc::Greater))
            return span;
        const DepthKey first = hn::GetLane(depthsFrom(span.left));
        const DepthKey last = hn::GetLane(depthsFrom(span.right - 1));
        const Ints best = ints(less ? std::min(first, last) : std::max(first, last));
        const auto hidden = [&](int x) HWY_ATTR {
            return hn::AllFalse(intLanes, compare(func, best, load(stored + x)));
        };
        while (span.left < span.right && hidden(span.left))
            span.left += laneCount;
        while (span.right - laneCount > span.left && hidden(span.right - laneCount))
            span.right -= laneCount;
        return span;
    }

    const DrawCall &m_draw;
    Framebuffer &m_buffers;
    ColorQueue m_colors;
    const Variant m_testSpans;
    std::size_t m_waiting = 0;
    std::int64_t m_passed = 0;
};

} // namespace zstep::HWY_NAMESPACE
