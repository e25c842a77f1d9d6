// Which pixels a triangle covers. A pixel is covered if its centre is inside:
//
//     for each row:
//         for each edge that crosses the line through the row's centres:
//             column = the first centre at or to the right of the crossing
//         the span runs from the least such column up to, but not including, the greatest
//
// A centre may lie exactly on an edge that two triangles share, and must go to just one of them. Both work
// out the same column there: one stops before it, and the other starts at it. In the same way an edge
// includes its top and not its bottom. Together, that is the top-left rule.
//
// In this file each lane is a row.

namespace zstep::HWY_NAMESPACE {

/// An edge, in the form that tells its crossings. It crosses the rows from `top` up to `bottom`, and in each
/// the first centre at or to the right of it is in column ceil((offset + row * dx) / dy).
template <typename T>
struct Edge {
    T offset;
    T dx;
    T dy;
    T top;
    T bottom;
};

/// In subpixels, the row's centres have y = 256 * row + 128, and there
///
///     x = from.x + (y - from.y) * dx / dy.
///
/// The column is ceil((x - 128) / 256), which is ceil((N / 256 + row * dx) / dy) with
///
///     N = (from.x - 128) * dy + (128 - from.y) * dx.
template <typename Number = std::int64_t>
HWY_INLINE Edge<double> edgeBetween(Subpixel from, Subpixel to)
{
    // Taken from top to bottom, whichever way the triangle runs along it.
    const int dx = to.y < from.y ? from.x - to.x : to.x - from.x;
    const int dy = std::abs(to.y - from.y);

    Number offset =
        static_cast<Number>(from.x - Subpixel::half) * dy + static_cast<Number>(Subpixel::half - from.y) * dx;
    // Divide by 256. Rounding up changes no column, and leaves a number that a double holds exactly.
    if constexpr (std::is_integral_v<Number>)
        offset = (offset + Subpixel::one - 1) >> Subpixel::shift;
    else
        offset /= Subpixel::one;

    return {.offset = static_cast<double>(offset),
            .dx = static_cast<double>(dx),
            .dy = static_cast<double>(dy),
            .top = static_cast<double>(firstCentreFrom(std::min(from.y, to.y))),
            .bottom = static_cast<double>(firstCentreFrom(std::max(from.y, to.y)))};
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

/// The spans of some rows, cut to the columns of `limits`, and empty from row `bottom` on. `edgeAt(i)` gives
/// each of the polygon's edges.
HWY_INLINE Spans spansIn(Doubles rows, const Spans &limits, Doubles bottom, int edgeCount, const auto &edgeAt)
{
    // Start inside out, and let each crossing widen the span.
    Doubles left = limits.right;
    Doubles right = limits.left;
    for (int i = 0; i < edgeCount; ++i) {
        const Edge<Doubles> edge = edgeAt(i);
        // A level edge divides by 0 here, but crosses no row, so its result is never picked.
        const auto crosses = AndNot(rows < edge.top, rows < edge.bottom);
        const Doubles column = Ceil((edge.offset + rows * edge.dx) / edge.dy);
        left = IfThenElse(crosses, Min(left, column), left);
        right = IfThenElse(crosses, Max(right, column), right);
    }
    left = Max(left, limits.left);
    right = Max(Min(right, limits.right), left);
    return {left, IfThenElse(rows < bottom, right, left)};
}

/// Calls `visit(top, spans)` for the rows of `box`, as many at a time as there are lanes.
HWY_INLINE void scanRows(Region box, int edgeCount, const auto &edgeAt, const auto &visit)
{
    for (int top = box.top; top < box.bottom; top += doubleCount)
        visit(top, spansIn(doublesFrom(top), {doubles(box.left), doubles(box.right)}, doubles(box.bottom),
                           edgeCount, edgeAt));
}

/// The same for a triangle, clipped or not. `box` must lie within the triangle's own.
HWY_INLINE void scanRows(const Primitive &triangle, Region box, const auto &visit)
{
    if (box.empty())
        return;
    std::array<Edge<double>, Polygon::mostCorners> edges;
    for (int i = 0; i < triangle.count; ++i)
        edges[i] =
            edgeBetween(triangle.corners[i].at, triangle.corners[i + 1 < triangle.count ? i + 1 : 0].at);
    scanRows(box, triangle.count, [&](int i) HWY_ATTR { return inEveryLane(edges[i]); }, visit);
}

/// Calls `visit(span)` for each row of such a box that a triangle or a point covers, from the top.
HWY_INLINE void forEachSpan(const Primitive &primitive, Region box, const auto &visit)
{
    if (primitive.kind == PrimitiveKind::Point && !box.empty())
        return visit(Span{box.top, box.left, box.right});
    scanRows(primitive, box, [&](int top, const Spans &spans) HWY_ATTR {
        const auto left = toArray(spans.left);
        const auto right = toArray(spans.right);
        for (int row = 0; row < doubleCount; ++row)
            if (left[row] < right[row])
                visit(Span{top + row, static_cast<int>(left[row]), static_cast<int>(right[row])});
    });
}

} // namespace zstep::HWY_NAMESPACE
