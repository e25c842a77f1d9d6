// Ordinary triangles, many at a time.
//
// A small triangle costs far more to set up than to fill. So the numbers of a batch of them are kept in
// columns, and each step is a loop without branches, which the compiler turns into vector code. The steps
// call the same functions as for a lone primitive, and give the same bits.
#if defined(ZSTEP_BATCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_BATCH_INL_H
#undef ZSTEP_BATCH_INL_H
#else
#define ZSTEP_BATCH_INL_H
#endif

#include "Interpolants.h"
#include "Spans-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

constexpr int batchSize = 64;

/// A value for each slot of a batch.
template <typename T>
struct alignas(64) Column : std::array<T, batchSize> {
};

class Batch
{
public:
    /// Assembles, culls and finds the edges of up to `batchSize` primitives.
    HWY_INLINE Batch(const DrawCall &draw, std::span<const std::uint32_t> primitives)
        : m_count(static_cast<int>(primitives.size()))
    {
        gather(draw, primitives);
        const Region canvas = draw.canvas.region();
        const int count = paddedCount();
        for (int slot = 0; slot < count; ++slot) {
            constexpr std::uint32_t reach = 1 << 22;
            std::uint32_t spread = 0;
            for (int corner = 0; corner < 3; ++corner)
                spread |= (m_x[corner][slot] + reach) | (m_y[corner][slot] + reach);
            // Any other is shrunk to nothing here, and left to the caller.
            const std::int32_t keep = spread < 2 * reach ? -1 : 0;
            m_ordinary[slot] = keep;
            for (int corner = 0; corner < 3; ++corner) {
                m_x[corner][slot] &= keep;
                m_y[corner][slot] &= keep;
            }
            const Region box = boxOf(at(0, slot), at(1, slot), at(2, slot)).within(canvas);
            m_left[slot] = box.left;
            m_top[slot] = box.top;
            m_right[slot] = std::max(box.right, box.left);
            m_bottom[slot] = box.bottom;
        }
        const double culled = culledSign(draw.state.cull);
        for (int slot = 0; slot < (culled == 0 ? 0 : count); ++slot)
            m_bottom[slot] &= doubleArea<double>(at(0, slot), at(1, slot), at(2, slot)) * culled > 0 ? 0 : -1;
        for (int corner = 0; corner < 3; ++corner) {
            Edge<Column<double>> &edges = m_edges[corner];
            const int next = (corner + 1) % 3;
            for (int slot = 0; slot < count; ++slot) {
                const Edge<double> edge = edgeBetween<double>(at(corner, slot), at(next, slot));
                edges.offset[slot] = edge.offset;
                edges.dx[slot] = edge.dx;
                edges.dy[slot] = edge.dy;
                edges.top[slot] = edge.top;
                edges.bottom[slot] = edge.bottom;
            }
        }
    }

    /// The slots up to here hold something, so loops need no ragged end.
    int paddedCount() const { return (m_count + 15) & ~15; }
    /// A whole triangle, near enough to the canvas for doubles to hold its edge arithmetic exactly.
    bool isOrdinary(int slot) const { return m_ordinary[slot] != 0; }
    /// Within the canvas, and empty if it is culled.
    Region box(int slot) const { return {m_left[slot], m_top[slot], m_right[slot], m_bottom[slot]}; }

    HWY_INLINE Surface surface(int slot, const SurfaceRule &rule) const
    {
        return rule.unbent(
            triangleWeights<double>(at(0, slot), at(1, slot), at(2, slot), {m_left[slot], m_top[slot]}),
            m_linear[0][slot], m_linear[1][slot], m_linear[2][slot]);
    }

    HWY_INLINE void scan(int slot, Region part, const auto &visit) const
    {
        HWY_NAMESPACE::scan(
            part, 3,
            [&](int i) HWY_ATTR {
                const Edge<Column<double>> &edges = m_edges[i];
                return inEveryLane({edges.offset[slot], edges.dx[slot], edges.dy[slot], edges.top[slot],
                                    edges.bottom[slot]});
            },
            visit);
    }

    /// The first few rows are counted with a triangle in each lane. Few small ones have more.
    HWY_INLINE void countFragments(Column<std::int32_t> &counts) const
    {
        constexpr int firstRows = 6;
        for (int slot = 0; slot < m_count; slot += rowsAtOnce) {
            const auto whole = [&](const Column<std::int32_t> &column) HWY_ATTR {
                return hn::PromoteTo(doubleLanes, hn::Load(rowLanes, &column[slot]));
            };
            const auto edgeAt = [&](int i) HWY_ATTR {
                const auto lanes = [&](const Column<double> &column)
                                       HWY_ATTR { return hn::Load(doubleLanes, &column[slot]); };
                const Edge<Column<double>> &edges = m_edges[i];
                return Edge<Doubles>{lanes(edges.offset), lanes(edges.dx), lanes(edges.dy), lanes(edges.top),
                                     lanes(edges.bottom)};
            };
            Doubles total = hn::Zero(doubleLanes);
            Doubles rows = whole(m_top);
            for (int row = 0; row < firstRows && !hn::AllFalse(doubleLanes, rows < whole(m_bottom));
                 ++row, rows += doubles(1)) {
                const Spans spans =
                    spansIn(rows, {whole(m_left), whole(m_right)}, whole(m_bottom), 3, edgeAt);
                total += spans.right - spans.left;
            }
            hn::Store(hn::DemoteTo(rowLanes, total), rowLanes, &counts[slot]);
        }
        for (int slot = 0; slot < m_count; ++slot) {
            if (m_top[slot] + firstRows >= m_bottom[slot])
                continue;
            Doubles total = hn::Zero(doubleLanes);
            scan(slot, {m_left[slot], m_top[slot] + firstRows, m_right[slot], m_bottom[slot]},
                 [&](int, const Spans &spans) HWY_ATTR { total += spans.right - spans.left; });
            counts[slot] += static_cast<int>(hn::GetLane(hn::SumOfLanes(doubleLanes, total)));
        }
    }

private:
    Subpixel at(int corner, int slot) const { return {m_x[corner][slot], m_y[corner][slot]}; }

    HWY_INLINE void gather(const DrawCall &draw, std::span<const std::uint32_t> primitives)
    {
        const std::span triangles(draw.geometry->triangles);
        const ScreenPoint *const vertices = draw.vertices.data();
        for (int slot = 0; slot < paddedCount(); ++slot) {
            const bool isTriangle = slot < m_count && primitives[slot] < triangles.size();
            for (int corner = 0; corner < 3; ++corner) {
                const ScreenPoint point = isTriangle ? vertices[triangles[primitives[slot]][corner]]
                                                     : ScreenPoint{{DrawCall::outside, 0}, 0};
                m_x[corner][slot] = point.at.x;
                m_y[corner][slot] = point.at.y;
                m_linear[corner][slot] = point.linear;
            }
        }
    }

    const int m_count;
    std::array<Column<std::int32_t>, 3> m_x;
    std::array<Column<std::int32_t>, 3> m_y;
    std::array<Column<double>, 3> m_linear;
    Column<std::int32_t> m_ordinary;
    Column<std::int32_t> m_left;
    Column<std::int32_t> m_top;
    Column<std::int32_t> m_right;
    Column<std::int32_t> m_bottom;
    std::array<Edge<Column<double>>, 3> m_edges;
};

/// Spans waiting to be drawn. Whether a small triangle's row is empty is as good as random, so those are
/// dropped without a branch.
class SpanQueue
{
public:
    bool full() const { return m_count + rowsAtOnce > capacity; }

    HWY_INLINE void add(int slot, int top, const Spans &spans)
    {
        const auto left = hn::DemoteTo(rowLanes, spans.left);
        const auto right = hn::DemoteTo(rowLanes, spans.right);
        hn::CompressStore(hn::Set(rowLanes, slot << 16 | top) + hn::Iota(rowLanes, 0), left < right, rowLanes,
                          &m_slotAndRow[m_count]);
        m_count +=
            hn::CompressStore(hn::ShiftLeft<16>(left) | right, left < right, rowLanes, &m_columns[m_count]);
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
HWY_AFTER_NAMESPACE();

#endif
