// Spans that wait for the kernel, each with its primitive's slot.

namespace zstep::HWY_NAMESPACE {

class SpanQueue
{
public:
    bool full() const { return m_count + doubleCount > capacity; }

    /// Whether a small triangle's row is empty is as good as random, so those are dropped without a branch.
    HWY_INLINE void add(int slot, int top, const Spans &spans)
    {
        const auto left = hn::DemoteTo(intPerDouble, spans.left);
        const auto right = hn::DemoteTo(intPerDouble, spans.right);
        hn::CompressStore(hn::Set(intPerDouble, slot << 16 | top) + hn::Iota(intPerDouble, 0), left < right,
                          intPerDouble, &m_slotAndRow[m_count]);
        m_count += hn::CompressStore(hn::ShiftLeft<16>(left) | right, left < right, intPerDouble,
                                     &m_columns[m_count]);
    }

    void add(int slot, Span span)
    {
        m_slotAndRow[m_count] = slot << 16 | span.y;
        m_columns[m_count++] = span.left << 16 | span.right;
    }

    /// Calls `visit(slot, span)` for each, in order.
    HWY_INLINE void drain(const auto &visit)
    {
        for (std::size_t i = 0, count = std::exchange(m_count, 0); i < count; ++i)
            visit(m_slotAndRow[i] >> 16,
                  Span{m_slotAndRow[i] & 0xffff, m_columns[i] >> 16, m_columns[i] & 0xffff});
    }

private:
    static constexpr std::size_t capacity = 256;

    std::size_t m_count = 0;
    std::array<std::int32_t, capacity> m_slotAndRow;
    std::array<std::int32_t, capacity> m_columns;
};

} // namespace zstep::HWY_NAMESPACE
