#include "Rasterizer.h"
#include "Interpolants.h"
#include "LineWalk.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Rasterizer.cpp"
#include <hwy/foreach_target.h>

#include "FragmentKernel-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

HWY_INLINE Coverage coverageOf(const Primitive &primitive, Region canvas)
{
    if (primitive.fate != Fate::Kept)
        return {};
    if (primitive.order != 2) {
        const Region box = boxOf(primitive).within(canvas);
        return {countFragments(primitive, box), box.top, box.bottom};
    }
    const LineWalk walk(primitive, canvas);
    if (walk.length() == 0)
        return {};
    const auto [top, last] = std::minmax({walk.pixel(0).y, walk.pixel(walk.length() - 1).y});
    return {walk.length(), top, last + 1};
}

HWY_FLATTEN void measureAll(const DrawCall &draw, std::span<const std::uint32_t> primitives,
                            Coverage *results)
{
    for (const std::uint32_t index : primitives)
        *results++ = coverageOf(assemble(draw, index), draw.canvas.region());
}

std::vector<Span> listSpans(const DrawCall &draw, std::uint32_t index)
{
    std::vector<Span> spans;
    const Primitive primitive = assemble(draw, index);
    if (primitive.order == 2) {
        const LineWalk walk(primitive, draw.canvas.region());
        for (int step = 0; step < walk.length(); ++step) {
            const Pixel pixel = walk.pixel(step);
            spans.push_back({pixel.y, pixel.x, pixel.x + 1});
        }
    } else if (primitive.fate == Fate::Kept) {
        forEachSpan(primitive, boxOf(primitive).within(draw.canvas.region()),
                    [&](Span span) HWY_ATTR { spans.push_back(span); });
    }
    return spans;
}

void drawLine(FragmentKernel<Stages::Full> &kernel, const DrawCall &draw, std::uint32_t index,
              const Primitive &line, const Target &target)
{
    const LineWalk walk(line, draw.canvas.region());
    const auto [first, end] = walk.stepsWithin(target.region);
    if (first == end)
        return;
    kernel.begin(index, setUp(draw, index, line, walk.pixel(0)));
    for (int step = std::max(first, target.firstFragment); step < std::min(end, target.endFragment); ++step) {
        const Pixel pixel = walk.pixel(step);
        kernel.draw({pixel.y, pixel.x, pixel.x + 1}, step);
    }
}

/// Draws the part of a triangle or a point that lies in the target's region and range of fragments.
template <Stages stages>
HWY_INLINE void drawPolygon(FragmentKernel<stages> &kernel, const DrawCall &draw, std::uint32_t index,
                            const Primitive &primitive, const Target &target)
{
    const Region whole = boxOf(primitive).within(draw.canvas.region());
    const Region part = whole.within(target.region);
    if (part.empty())
        return;
    const Pixel origin{whole.left, whole.top};
    if (isPlain(draw, primitive))
        kernel.begin(index, setUpPlain(draw, index, primitive, origin));
    else
        kernel.begin(index, setUp(draw, index, primitive, origin));

    if constexpr (stages == Stages::Plain) {
        forEachSpan(primitive, part, [&](Span span) HWY_ATTR { kernel.draw(span, 0); });
    } else {
        const bool numbered = target.isPartial() || (target.observer && target.numbered);
        int next = numbered ? countFragments(primitive, {whole.left, whole.top, whole.right, part.top}) : 0;
        forEachSpan(primitive, {whole.left, part.top, whole.right, part.bottom}, [&](Span span) HWY_ATTR {
            const int length = span.right - span.left;
            const int first = std::max({0, target.firstFragment - next, part.left - span.left});
            const int end = std::min({length, target.endFragment - next, part.right - span.left});
            if (first < end)
                kernel.draw({span.y, span.left + first, span.left + end}, next + first);
            next += length;
        });
    }
}

/// A band takes its triangles from all over memory, so ask early for those that come next.
HWY_INLINE void prefetch(const DrawCall &draw, std::span<const std::uint32_t> upcoming)
{
    constexpr std::size_t ahead = 2;
    const Geometry &geometry = *draw.geometry;
    if (upcoming.size() <= 2 * ahead ||
        std::max(upcoming[ahead], upcoming[2 * ahead]) >= geometry.triangles.size())
        return;
    hwy::Prefetch(&geometry.triangles[upcoming[2 * ahead]]);
    for (const std::uint32_t vertex : geometry.triangles[upcoming[ahead]]) {
        hwy::Prefetch(&draw.vertices[vertex]);
        if (!geometry.colors.empty())
            hwy::Prefetch(&geometry.colors[vertex]);
    }
}

template <Stages stages>
HWY_FLATTEN HWY_NOINLINE std::int64_t
drawWith(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target)
{
    FragmentKernel<stages> kernel(draw, target);
    for (std::size_t i = 0; i < primitives.size(); ++i) {
        prefetch(draw, primitives.subspan(i));
        const std::uint32_t index = primitives[i];
        const Primitive primitive = assemble(draw, index);
        if (primitive.fate != Fate::Kept)
            continue;
        if (primitive.order != 2)
            drawPolygon(kernel, draw, index, primitive, target);
        else if constexpr (stages == Stages::Full)
            drawLine(kernel, draw, index, primitive, target);
        kernel.writeColors();
    }
    return kernel.passed();
}

std::int64_t drawAll(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target)
{
    const RenderState &state = draw.state;
    const bool needsAllStages = target.observer || target.isPartial() || target.buffers.has(Layer::Tests) ||
                                state.alphaTest > 0 || state.stencil || draw.canvas.format.isFloat() ||
                                !draw.geometry->lines.empty();
    return needsAllStages ? drawWith<Stages::Full>(draw, primitives, target)
                          : drawWith<Stages::Plain>(draw, primitives, target);
}

Rgb blendOne(const Color &incoming, Rgb stored, Blend blend)
{
    const Colors lanes{floats(incoming.r), floats(incoming.g), floats(incoming.b), floats(incoming.a)};
    return hn::GetLane(blendLanes(lanes, ints(stored), blend));
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zstep {

HWY_EXPORT(measureAll);
HWY_EXPORT(listSpans);
HWY_EXPORT(drawAll);
HWY_EXPORT(blendOne);

void measure(const DrawCall &draw, std::span<const std::uint32_t> primitives, Coverage *results)
{
    HWY_DYNAMIC_DISPATCH(measureAll)(draw, primitives, results);
}

std::vector<Span> spansOf(const DrawCall &draw, std::uint32_t primitive)
{
    return HWY_DYNAMIC_DISPATCH(listSpans)(draw, primitive);
}

std::int64_t rasterize(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target)
{
    return HWY_DYNAMIC_DISPATCH(drawAll)(draw, primitives, target);
}

Rgb blendColor(const Color &incoming, Rgb stored, Blend blend)
{
    return HWY_DYNAMIC_DISPATCH(blendOne)(incoming, stored, blend);
}

} // namespace zstep
#endif
