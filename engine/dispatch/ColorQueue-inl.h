// Fragments that have passed, and wait to be shaded and blended.
//
// No test looks at a stored colour, so colours can wait. Short loops (test, weigh, blend) run much faster
// than one long one, and need no branch on whether a fragment passed.

namespace zstep::HWY_NAMESPACE {

class ColorQueue
{
public:
    static constexpr std::size_t capacity = 48;

    struct Entry {
        Mask passed;
        int slot;
        Pixel pixel;
    };

    ColorQueue(const Slots &slots, const RenderState &state, const Target &target)
        : m_slots(slots), m_writes(state.colorWrite && target.colored), m_blend(state.blend),
          m_factors(factorsOf(state.blend, state.otherBlend)), m_top(target.buffers.region().top),
          m_stride(target.buffers.stride()), m_colors(target.buffers.row(Layer::Render, m_top))
    {
    }

    std::array<Entry, capacity> entries;

    /// Shades and blends the first so many entries, in order. The usual factors are compiled in.
    HWY_NOINLINE HWY_FLATTEN void write(std::size_t count) const
    {
        if (!m_writes || count == 0)
            return;
        const std::span waiting(entries.data(), count);
        if (m_blend == Blend::None)
            shade(waiting, factorsOf(Blend::None));
        else if (m_blend == Blend::Alpha)
            shade(waiting, factorsOf(Blend::Alpha));
        else if (m_blend == Blend::Add)
            shade(waiting, factorsOf(Blend::Add));
        else
            shade(waiting, m_factors);
    }

private:
    HWY_INLINE void shade(std::span<const Entry> waiting, Factors factors) const
    {
        std::array<Shares, capacity> shares;
        const auto blendAll = [&, firstRow = m_colors, top = m_top,
                               stride = m_stride](const auto &colorsOf) HWY_ATTR {
            for (std::size_t i = 0; i < waiting.size(); ++i) {
                const Entry &each = waiting[i];
                std::int32_t *const cells = firstRow + (each.pixel.y - top) * stride + each.pixel.x;
                store(cells, each.passed,
                      blend(colorsAt(colorsOf(each.slot), shares[i]), load(cells), factors));
            }
        };

        const Slots &slots = m_slots;
        const int slot = waiting.front().slot;
        if (slot != waiting.back().slot) {
            for (std::size_t i = 0; i < waiting.size(); ++i)
                shares[i] =
                    sharesAt(slots.shares(waiting[i].slot), waiting[i].pixel - slots.origin(waiting[i].slot));
            return blendAll([&](int each) HWY_ATTR -> const Gradient<Color> & { return slots.colors(each); });
        }

        // A large triangle has the queue to itself, so its numbers can stay in registers.
        const SharePlanes<float> planes = slots.shares(slot);
        const Pixel origin = slots.origin(slot);
        for (std::size_t i = 0; i < waiting.size();) {
            const int y = waiting[i].pixel.y;
            for (; i < waiting.size() && waiting[i].pixel.y == y; ++i)
                shares[i] = sharesAt(planes, Pixel{waiting[i].pixel.x, y} - origin);
        }
        const Gradient<Color> colors = slots.colors(slot);
        blendAll([&](int) HWY_ATTR -> const Gradient<Color> & { return colors; });
    }

    const Slots &m_slots;
    const bool m_writes;
    const Blend m_blend;
    const Factors m_factors;
    const int m_top;
    const std::ptrdiff_t m_stride;
    std::int32_t *const m_colors;
};

} // namespace zstep::HWY_NAMESPACE
