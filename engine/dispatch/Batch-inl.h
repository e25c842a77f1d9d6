// Ordinary triangles, many at a time.
//
// A small triangle costs far more to set up than to fill. So the numbers of a batch of them are kept in
// columns, and each step is a loop without branches, which the compiler turns into vector code. The steps
// call the same functions as for a lone primitive, and give the same bits.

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
        const Region canvas = draw.bounds;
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
        const Cull cull = draw.state.cull;
        const Winding front = draw.state.frontFace;
        for (int slot = 0; slot < (cull == Cull::None ? 0 : count); ++slot) {
            const double facing = facingOf(twiceArea<double>(at(0, slot), at(1, slot), at(2, slot)), front);
            m_bottom[slot] &= isCulled(facing, cull) ? 0 : -1;
        }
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

    /// Not for a given lens, whose 1 / w is not among the columns. `correction` is 1 to correct perspective,
    /// or else 0.
    HWY_INLINE Surface surface(int slot, const Projection &projection, double correction) const
    {
        const AtCorners linear{m_linear[0][slot], m_linear[1][slot], m_linear[2][slot]};
        const auto overW = [&](int corner) { return linear[corner] * correction + (1 - correction); };
        return surfaceThrough(
            triangleWeights<double>(at(0, slot), at(1, slot), at(2, slot), {m_left[slot], m_top[slot]}),
            linear, {overW(0), overW(1), overW(2)}, projection);
    }

    HWY_INLINE void scan(int slot, Region part, const auto &visit) const
    {
        scanRows(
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
        for (int slot = 0; slot < m_count; slot += doubleCount) {
            const auto whole = [&](const Column<std::int32_t> &column) HWY_ATTR {
                return hn::PromoteTo(doubleLanes, hn::Load(intPerDouble, &column[slot]));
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
            hn::Store(hn::DemoteTo(intPerDouble, total), intPerDouble, &counts[slot]);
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

} // namespace zstep::HWY_NAMESPACE
