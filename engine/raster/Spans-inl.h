// Coverage: which pixels of each row a primitive covers.
//
// An edge crosses a row at an exact fraction, and the first pixel centre at or to the right of that crossing
// is found by one division of whole numbers. A row's span runs from the leftmost such pixel up to, but not
// including, the rightmost. An edge counts for the rows from its top up to, but not including, its bottom.
// Those two half-open ranges are the top-left rule.
//
// Compiled once for each instruction set, with a row, or a triangle, in each lane.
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

constexpr hn::Rebind<std::int32_t, decltype(doubleLanes)> rowLanes;

HWY_INLINE Doubles doubles(double value)
{
    return hn::Set(doubleLanes, value);
}

/// In each row from `top` up to `bottom`, the first centre at or to the right of the edge is in column
/// ceil((offset + row * dx) / dy). The numbers are exact and below 2^53, so the division in doubles cannot
/// land on the wrong side of a whole number.
template <typename T>
struct Edge {
    T offset;
    T dx;
    T dy;
    T top;
    T bottom;
};

/// For `Whole`, see doubleArea().
template <typename Whole>
HWY_INLINE Edge<double> edgeBetween(Subpixel from, Subpixel to)
{
    const int dx = to.y < from.y ? from.x - to.x : to.x - from.x;
    const int dy = std::abs(to.y - from.y);
    Whole offset =
        static_cast<Whole>(from.x - Subpixel::half) * dy + static_cast<Whole>(Subpixel::half - from.y) * dx;
    if constexpr (std::is_integral_v<Whole>)
        offset = (offset + Subpixel::one - 1) >> Subpixel::shift;
    else
        offset /= Subpixel::one;
    return {static_cast<double>(offset), static_cast<double>(dx), static_cast<double>(dy),
            static_cast<double>(firstCentreFrom(std::min(from.y, to.y))),
            static_cast<double>(firstCentreFrom(std::max(from.y, to.y)))};
}

HWY_INLINE Edge<Doubles> inEveryLane(const Edge<double> &edge)
{
    return {doubles(edge.offset), doubles(edge.dx), doubles(edge.dy), doubles(edge.top),
            doubles(edge.bottom)};
}

/// In each lane, the columns from `left` up to `right`. An empty span has left == right.
struct Spans {
    Doubles left;
    Doubles right;
};

/// The spans of some rows, cut to the columns of `within`, and empty from row `bottom` on.
HWY_INLINE Spans spansIn(Doubles rows, const Spans &within, Doubles bottom, int edgeCount, const auto &edgeAt)
{
    Doubles left = within.right;
    Doubles right = within.left;
    for (int i = 0; i < edgeCount; ++i) {
        const Edge<Doubles> edge = edgeAt(i);
        const Doubles column = hn::Ceil((edge.offset + rows * edge.dx) / edge.dy);
        const auto crosses = hn::AndNot(rows < edge.top, rows < edge.bottom);
        left = hn::IfThenElse(crosses, hn::Min(left, column), left);
        right = hn::IfThenElse(crosses, hn::Max(right, column), right);
    }
    left = hn::Max(left, within.left);
    return {left, hn::IfThenElse(rows < bottom, hn::Max(hn::Min(right, within.right), left), left)};
}

/// Calls `visit(top, spans)` for the rows of `box`, a vector of them at a time. The box must lie within the
/// polygon's own.
HWY_INLINE void scan(Region box, int edgeCount, const auto &edgeAt, const auto &visit)
{
    for (int top = box.top; top < box.bottom; top += rowsAtOnce)
        visit(top, spansIn(doubles(top) + hn::Iota(doubleLanes, 0), {doubles(box.left), doubles(box.right)},
                           doubles(box.bottom), edgeCount, edgeAt));
}

/// For any polygon.
HWY_INLINE void scan(const Primitive &primitive, Region box, const auto &visit)
{
    if (box.empty())
        return;

    std::array<Edge<double>, Primitive::mostCorners> edges;
    for (int i = 0; i < primitive.count; ++i)
        edges[i] = edgeBetween<std::int64_t>(primitive.corners[i].at,
                                             primitive.corners[i + 1 < primitive.count ? i + 1 : 0].at);
    scan(box, primitive.count, [&](int i) HWY_ATTR { return inEveryLane(edges[i]); }, visit);
}

/// The fragments of a polygon or a point within `box`.
HWY_INLINE int countFragments(const Primitive &primitive, Region box)
{
    if (primitive.order == 1)
        return box.empty() ? 0 : 1;
    Doubles total = hn::Zero(doubleLanes);
    scan(primitive, box, [&](int, const Spans &spans) HWY_ATTR { total += spans.right - spans.left; });
    return static_cast<int>(hn::GetLane(hn::SumOfLanes(doubleLanes, total)));
}

/// Calls `visit(span)` for each row that a polygon or a point covers within `box`.
HWY_INLINE void forEachSpan(const Primitive &primitive, Region box, const auto &visit)
{
    if (primitive.order == 1 && !box.empty())
        return visit(Span{box.top, box.left, box.right});
    scan(primitive, box, [&](int top, const Spans &spans) HWY_ATTR {
        std::array<std::int32_t, rowsAtOnce> left;
        std::array<std::int32_t, rowsAtOnce> right;
        hn::StoreU(hn::DemoteTo(rowLanes, spans.left), rowLanes, left.data());
        hn::StoreU(hn::DemoteTo(rowLanes, spans.right), rowLanes, right.data());
        for (int row = 0; row < rowsAtOnce; ++row)
            if (left[row] < right[row])
                visit(Span{top + row, left[row], right[row]});
    });
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
