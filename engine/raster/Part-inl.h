// Part of a primitive: the fragments in some region, or up to some step.

namespace zstep::HWY_NAMESPACE {

/// The fragments of a triangle or a point within `box`.
HWY_INLINE int countFragments(const Primitive &primitive, Region box)
{
    if (primitive.kind == PrimitiveKind::Point)
        return box.empty() ? 0 : 1;
    Doubles total = doubles(0);
    scanRows(primitive, box, [&](int, const Spans &spans) HWY_ATTR { total += spans.right - spans.left; });
    return static_cast<int>(GetLane(SumOfLanes(doubleLanes, total)));
}

/// Calls `visit(span, number)` for the spans that make up the part, in order. `number` is that of the span's
/// first fragment. Each pixel of a line is a span of its own.
HWY_INLINE void forEachSpanOf(const Primitive &primitive, Region bounds, const Part &part, const auto &visit)
{
    if (primitive.kind == PrimitiveKind::Line) {
        const LineWalk walk(primitive, bounds);
        const auto [first, end] = walk.stepsWithin(part.region);
        for (int step = std::max(first, part.firstFragment); step < std::min(end, part.endFragment); ++step) {
            const Pixel pixel = walk.pixel(step);
            visit(Span{pixel.y, pixel.x, pixel.x + 1}, step);
        }
        return;
    }

    const Region whole = boxOf(primitive).within(bounds);
    const Region wanted = whole.within(part.region);
    if (wanted.empty())
        return;
    int number =
        part.numbered ? countFragments(primitive, {whole.left, whole.top, whole.right, wanted.top}) : 0;
    forEachSpan(primitive, {whole.left, wanted.top, whole.right, wanted.bottom}, [&](Span span) HWY_ATTR {
        const int length = span.right - span.left;
        const int first = std::max({0, part.firstFragment - number, wanted.left - span.left});
        const int end = std::min({length, part.endFragment - number, wanted.right - span.left});
        if (first < end)
            visit(Span{span.y, span.left + first, span.left + end}, number + first);
        number += length;
    });
}

} // namespace zstep::HWY_NAMESPACE
