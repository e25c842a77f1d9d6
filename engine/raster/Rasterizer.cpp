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

HWY_INLINE void forEachBatch(std::span<const std::uint32_t> primitives, const auto &visit)
{
    for (std::size_t first = 0; first < primitives.size(); first += batchSize)
        visit(primitives.subspan(first, std::min<std::size_t>(batchSize, primitives.size() - first)));
}

HWY_INLINE bool suitsBatch(const DrawCall &draw, std::span<const std::uint32_t> primitives)
{
    return primitives.size() > 1 && primitives.front() < draw.geometry->triangles.size();
}

HWY_INLINE Coverage coverageOf(const Primitive &primitive, Region canvas)
{
    if (primitive.fate != Fate::Kept)
        return {};
    if (primitive.order != 2) {
        const Region box = boxOf(primitive).within(canvas);
        return {countFragments(primitive, box), box};
    }
    const LineWalk walk(primitive, canvas);
    if (walk.length() == 0)
        return {};
    const Pixel first = walk.pixel(0);
    const Pixel last = walk.pixel(walk.length() - 1);
    return {walk.length(),
            {std::min(first.x, last.x), std::min(first.y, last.y), std::max(first.x, last.x) + 1,
             std::max(first.y, last.y) + 1}};
}

HWY_FLATTEN void measureAll(const DrawCall &draw, std::span<const std::uint32_t> primitives,
                            Coverage *results)
{
    const Region canvas = draw.canvas.region();
    forEachBatch(primitives, [&](std::span<const std::uint32_t> some) HWY_ATTR {
        if (!suitsBatch(draw, some)) {
            for (const std::uint32_t index : some)
                *results++ = coverageOf(assemble(draw, index), canvas);
            return;
        }
        const Batch batch(draw, some);
        Column<std::int32_t> counts;
        batch.countFragments(counts);
        for (int slot = 0; slot < std::ssize(some); ++slot)
            *results++ = batch.isOrdinary(slot) ? Coverage{counts[slot], batch.box(slot)}
                                                : coverageOf(assemble(draw, some[slot]), canvas);
    });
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

template <Stages stages>
void drawLine(FragmentKernel<stages> &kernel, int slot, const DrawCall &draw, std::uint32_t index,
              const Primitive &line, const Target &target)
{
    const LineWalk walk(line, draw.canvas.region());
    const auto [first, end] = walk.stepsWithin(target.region);
    if (first == end)
        return;
    kernel.begin(slot, index, setUp(draw, index, line, walk.pixel(0)));
    for (int step = std::max(first, target.firstFragment); step < std::min(end, target.endFragment); ++step) {
        const Pixel pixel = walk.pixel(step);
        kernel.draw(slot, {pixel.y, pixel.x, pixel.x + 1}, step);
    }
}

/// Draws the part of a triangle or a point that lies in the target's region and range of fragments.
template <Stages stages>
HWY_INLINE void drawPolygon(FragmentKernel<stages> &kernel, int slot, const DrawCall &draw,
                            std::uint32_t index, const Primitive &primitive, const Target &target)
{
    const Region whole = boxOf(primitive).within(draw.canvas.region());
    const Region part = whole.within(target.region);
    if (part.empty())
        return;
    kernel.begin(slot, index, setUp(draw, index, primitive, {whole.left, whole.top}));
    if constexpr (stages == Stages::Plain) {
        forEachSpan(primitive, part, [&](Span span) HWY_ATTR { kernel.draw(slot, span, 0); });
    } else {
        const bool numbered = target.isPartial() || (target.observer && target.numbered);
        int next = numbered ? countFragments(primitive, {whole.left, whole.top, whole.right, part.top}) : 0;
        forEachSpan(primitive, {whole.left, part.top, whole.right, part.bottom}, [&](Span span) HWY_ATTR {
            const int length = span.right - span.left;
            const int first = std::max({0, target.firstFragment - next, part.left - span.left});
            const int end = std::min({length, target.endFragment - next, part.right - span.left});
            if (first < end)
                kernel.draw(slot, {span.y, span.left + first, span.left + end}, next + first);
            next += length;
        });
    }
}

template <Stages stages>
HWY_FLATTEN HWY_NOINLINE void drawAlone(FragmentKernel<stages> &kernel, int slot, const DrawCall &draw,
                                        std::uint32_t index, const Target &target)
{
    const Primitive primitive = assemble(draw, index);
    if (primitive.fate != Fate::Kept)
        return;
    if (primitive.order != 2)
        drawPolygon(kernel, slot, draw, index, primitive, target);
    else if constexpr (stages == Stages::Full)
        drawLine(kernel, slot, draw, index, primitive, target);
}

template <Stages stages>
HWY_FLATTEN HWY_NOINLINE void drawQueued(FragmentKernel<stages> &kernel, SpanQueue &queue)
{
    queue.drain([&](int slot, Span span) HWY_ATTR { kernel.draw(slot, span, 0); });
}

template <Stages stages>
HWY_FLATTEN HWY_NOINLINE void drawBatch(FragmentKernel<stages> &HWY_RESTRICT kernel, const DrawCall &draw,
                                        std::span<const std::uint32_t> primitives, const Target &target)
{
    const Batch batch(draw, primitives);
    const SurfaceRule rule(draw);
    for (int slot = 0, count = batch.paddedCount(); slot < count; ++slot)
        kernel.slots.setSurface(slot, {batch.box(slot).left, batch.box(slot).top}, batch.surface(slot, rule),
                                0);
    for (int slot = 0; slot < std::ssize(primitives); ++slot)
        kernel.assign(slot, primitives[slot], cornerColors(draw, primitives[slot]));

    SpanQueue queue;
    for (int slot = 0; slot < std::ssize(primitives); ++slot) {
        if (!batch.isOrdinary(slot)) [[unlikely]] {
            drawQueued(kernel, queue);
            drawAlone(kernel, slot, draw, primitives[slot], target);
        } else if (const Region part = batch.box(slot).within(target.region); part.left < part.right) {
            batch.scan(slot, part, [&](int top, const Spans &spans) HWY_ATTR {
                queue.add(slot, top, spans);
                if (queue.full())
                    drawQueued(kernel, queue);
            });
        }
    }
    drawQueued(kernel, queue);
}

/// A band takes its triangles from all over memory, so it pays to ask for many at once, and early.
HWY_INLINE void prefetch(const DrawCall &draw, std::span<const std::uint32_t> primitives)
{
    const Geometry &geometry = *draw.geometry;
    for (const std::uint32_t index : primitives.first(std::min<std::size_t>(primitives.size(), batchSize))) {
        if (index >= geometry.triangles.size())
            return;
        for (const std::uint32_t vertex : {geometry.triangles[index][0], geometry.triangles[index][2]}) {
            hwy::Prefetch(&draw.vertices[vertex]);
            if (!geometry.colors.empty())
                hwy::Prefetch(&geometry.colors[vertex]);
        }
    }
}

template <Stages stages>
std::int64_t drawWith(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target)
{
    FragmentKernel<stages> kernel(draw, target);
    const bool alone = target.observer || target.isPartial() || draw.state.horizon ||
                       draw.state.depthBias != DepthBias{} || SurfaceRule(draw).bent;
    prefetch(draw, primitives);
    forEachBatch(primitives, [&](std::span<const std::uint32_t> some) HWY_ATTR {
        prefetch(draw, {some.end(), primitives.end()});
        if (!alone && suitsBatch(draw, some))
            drawBatch(kernel, draw, some, target);
        else
            for (int slot = 0; slot < std::ssize(some); ++slot)
                drawAlone(kernel, slot, draw, some[slot], target);
        kernel.writeColors();
    });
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

void blendBlock(BlendBlock &block)
{
    for (int first = 0; first < Framebuffer::blockWidth; first += laneCount) {
        const auto channel = [&](int which)
                                 HWY_ATTR { return hn::LoadU(floatLanes, &block.incoming[which][first]); };
        const Colors incoming{channel(0), channel(1), channel(2), channel(3)};
        const Ints stored = hn::LoadU(intLanes, &block.stored[first]);
        Ints result = stored;
        for (const Blend blend : {Blend::None, Blend::Alpha, Blend::Add})
            result = hn::IfThenElse(hn::LoadU(intLanes, &block.blend[first]) == ints(static_cast<int>(blend)),
                                    blendLanes(incoming, stored, blend), result);
        hn::StoreU(result, intLanes, &block.stored[first]);
    }
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zstep {

HWY_EXPORT(measureAll);
HWY_EXPORT(listSpans);
HWY_EXPORT(drawAll);
HWY_EXPORT(blendBlock);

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

void blendColors(BlendBlock &block)
{
    HWY_DYNAMIC_DISPATCH(blendBlock)(block);
}

Rgb toRgb(const Color &color)
{
    BlendBlock block{};
    block.set(0, color, Blend::None);
    blendColors(block);
    return block.stored.front();
}

} // namespace zstep
#endif
