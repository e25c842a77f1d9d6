// Coverage: which pixels of each row a primitive covers.
//
// An edge crosses a row at an exact fraction, and the first pixel centre at or to the right of that crossing
// is found by one division of whole numbers. A row's span runs from the leftmost such pixel up to, but not
// including, the rightmost. An edge counts for the rows from its top up to, but not including, its bottom.
// Those two half-open ranges are the top-left rule.
//
// Compiled once for each instruction set, with one row in each lane.
#if defined(ZSTEP_SPANS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_SPANS_INL_H
#undef ZSTEP_SPANS_INL_H
#else
#define ZSTEP_SPANS_INL_H
#endif

#include "LineWalk.h"
#include "Rasterizer.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, Framebuffer::blockWidth / 2> doubleLanes;
using Doubles = hn::Vec<decltype(doubleLanes)>;
constexpr int rowsAtOnce = static_cast<int>(hn::MaxLanes(doubleLanes));

/// Moves `left` and `right` out to where this edge crosses each row.
HWY_INLINE void crossEdge(Subpixel from, Subpixel to, Doubles rows, Doubles &left, Doubles &right)
{
    // The first centre is ceil((offset + row * dx) / dy). All three are whole numbers below 2^53, so the
    // division in doubles cannot land on the wrong side of a whole number.
    const std::int64_t direction = to.y < from.y ? -1 : 1;
    const std::int64_t dx = (to.x - from.x) * direction;
    const std::int64_t dy = (to.y - from.y) * direction;
    const std::int64_t offset =
        ((from.x - Subpixel::half) * dy + (Subpixel::half - from.y) * dx + Subpixel::one - 1) >>
        Subpixel::shift;
    const auto lanes = [](std::int64_t value)
                           HWY_ATTR { return hn::Set(doubleLanes, static_cast<double>(value)); };
    const Doubles column = hn::Ceil((lanes(offset) + rows * lanes(dx)) / lanes(dy));

    const auto crosses = hn::Xor(rows < lanes(firstCentreFrom(from.y)), rows < lanes(firstCentreFrom(to.y)));
    left = hn::IfThenElse(crosses, hn::Min(left, column), left);
    right = hn::IfThenElse(crosses, hn::Max(right, column), right);
}

/// The spans of the rows from `top` down, cut to the columns of `box`. An empty span has left == right.
HWY_INLINE void scanRows(const Primitive &polygon, int top, Region box, Doubles &left, Doubles &right)
{
    const Doubles rows = hn::Set(doubleLanes, top) + hn::Iota(doubleLanes, 0);
    const Doubles boxLeft = hn::Set(doubleLanes, box.left);
    const Doubles boxRight = hn::Set(doubleLanes, box.right);
    left = boxRight;
    right = boxLeft;
    const auto &corners = polygon.corners;
    crossEdge(corners[0].at, corners[1].at, rows, left, right);
    crossEdge(corners[1].at, corners[2].at, rows, left, right);
    for (int i = 3; i < polygon.count; ++i)
        crossEdge(corners[i - 1].at, corners[i].at, rows, left, right);
    crossEdge(corners[polygon.count - 1].at, corners[0].at, rows, left, right);
    left = hn::Max(left, boxLeft);
    right = hn::IfThenElse(rows < hn::Set(doubleLanes, box.bottom), hn::Max(hn::Min(right, boxRight), left),
                           left);
}

/// The fragments of a triangle or a point within `box`, which must lie within boxOf() it.
HWY_INLINE int countFragments(const Primitive &primitive, Region box)
{
    if (box.empty())
        return 0;
    if (primitive.order == 1)
        return 1;
    Doubles total = hn::Zero(doubleLanes);
    for (int top = box.top; top < box.bottom; top += rowsAtOnce) {
        Doubles left;
        Doubles right;
        scanRows(primitive, top, box, left, right);
        total += right - left;
    }
    return static_cast<int>(hn::GetLane(hn::SumOfLanes(doubleLanes, total)));
}

/// Spans waiting to be drawn. Finding them all first keeps the two loops simple and their values in
/// registers.
struct SpanBatch {
    static constexpr int capacity = 64;
    alignas(32) std::array<std::int32_t, capacity> left;
    alignas(32) std::array<std::int32_t, capacity> right;

    /// Fills in the rows of `box`, of which there must be at most `capacity`.
    HWY_INLINE void scan(const Primitive &primitive, Region box)
    {
        if (primitive.order == 1) {
            left[0] = box.left;
            right[0] = box.right;
            return;
        }
        const hn::Rebind<std::int32_t, decltype(doubleLanes)> columns;
        for (int row = 0; row < box.height(); row += rowsAtOnce) {
            Doubles from;
            Doubles to;
            scanRows(primitive, box.top + row, box, from, to);
            hn::Store(hn::DemoteTo(columns, from), columns, &left[row]);
            hn::Store(hn::DemoteTo(columns, to), columns, &right[row]);
        }
    }
};

/// Calls `visit(span)` for each row that a triangle or a point covers within `box`.
HWY_INLINE void forEachSpan(const Primitive &primitive, Region box, auto &&visit)
{
    SpanBatch batch;
    for (int top = box.top; top < box.bottom; top += SpanBatch::capacity) {
        const Region part{box.left, top, box.right, std::min(box.bottom, top + SpanBatch::capacity)};
        batch.scan(primitive, part);
        // Whether a small triangle's row is empty is as good as random, so those are dropped without a
        // branch.
        std::array<int, SpanBatch::capacity> rows;
        int count = 0;
        for (int row = 0; row < part.height(); ++row) {
            rows[count] = row;
            count += batch.left[row] < batch.right[row] ? 1 : 0;
        }
        for (const int row : std::span(rows.data(), count))
            visit(Span{top + row, batch.left[row], batch.right[row]});
    }
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
