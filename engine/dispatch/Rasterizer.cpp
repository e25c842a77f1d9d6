#include "Rasterizer.h"

#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Rasterizer.cpp"
#include <hwy/foreach_target.h>

#include "Stages-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
// clang-format off
#include "Batch-inl.h"
#include "Slots-inl.h"
#include "SpanQueue-inl.h"
#include "ColorQueue-inl.h"
#include "Kernel-inl.h"
// clang-format on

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
    if (primitive.kind != PrimitiveKind::Line) {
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
    const Region canvas = draw.bounds;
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
    if (const Primitive primitive = assemble(draw, index); primitive.fate == Fate::Kept)
        forEachSpanOf(primitive, draw.bounds, {draw.bounds},
                      [&](Span span, int) HWY_ATTR { spans.push_back(span); });
    return spans;
}

/// Any primitive.
HWY_FLATTEN HWY_NOINLINE void queueAlone(Kernel &kernel, int slot, const DrawCall &draw, std::uint32_t index,
                                         Region region)
{
    const Primitive primitive = assemble(draw, index);
    if (primitive.fate != Fate::Kept || boxOf(primitive).within(draw.bounds).within(region).empty())
        return;
    const Interpolants values = setUp(draw, index, primitive, originOf(primitive, draw.bounds));
    kernel.slots.setSurface(slot, values.origin, values.surface, values.bias, draw.canvas.format);
    kernel.slots.setPrimitive(slot, index, values.colors);
    forEachSpanOf(primitive, draw.bounds, {.region = region, .numbered = false},
                  [&](Span span, int) HWY_ATTR {
                      kernel.spans.add(slot, span);
                      kernel.makeRoom();
                  });
}

HWY_FLATTEN HWY_NOINLINE void queueBatch(Kernel &HWY_RESTRICT kernel, const DrawCall &draw,
                                         std::span<const std::uint32_t> primitives, Region region)
{
    const Batch batch(draw, primitives);
    const Projection projection = draw.projection;
    const double correction = correctsPerspective(draw) ? 1 : 0;
    const auto setSurfaces = [&](DepthFormat format) HWY_ATTR {
        for (int slot = 0, count = batch.paddedCount(); slot < count; ++slot)
            kernel.slots.setSurface(slot, {batch.box(slot).left, batch.box(slot).top},
                                    batch.surface(slot, projection, correction), 0, format);
    };
    // Each call knows which kind of format it has, so its loop has no branch.
    if (const DepthFormat format = draw.canvas.format; format.isFloat())
        setSurfaces({DepthFormat::floatBits});
    else
        setSurfaces(format);
    // Any other primitive gets its colours when it is queued alone.
    const std::span triangles(draw.geometry->triangles);
    for (int slot = 0; slot < std::ssize(primitives); ++slot)
        if (const std::uint32_t index = primitives[slot]; index < triangles.size())
            kernel.slots.setPrimitive(slot, index, draw.colorsOf(triangles[index], index));

    for (int slot = 0; slot < std::ssize(primitives); ++slot) {
        if (!batch.isOrdinary(slot)) [[unlikely]] {
            queueAlone(kernel, slot, draw, primitives[slot], region);
        } else if (const Region part = batch.box(slot).within(region); part.left < part.right) {
            batch.scan(slot, part, [&](int top, const Spans &spans) HWY_ATTR {
                kernel.spans.add(slot, top, spans);
                kernel.makeRoom();
            });
        }
    }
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

std::int64_t drawFast(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target,
                      unsigned features)
{
    // A batch does only the usual set-up.
    const bool usual = draw.state.depthBias == DepthBias{} && draw.projection.lens != Lens::Given &&
                       draw.projection.storesDistance == depthPlaneIsReciprocal(draw);
    Kernel kernel(draw, target, features);
    prefetch(draw, primitives);
    forEachBatch(primitives, [&](std::span<const std::uint32_t> some) HWY_ATTR {
        prefetch(draw, {some.end(), primitives.end()});
        if (usual && suitsBatch(draw, some))
            queueBatch(kernel, draw, some, target.part.region);
        else
            for (int slot = 0; slot < std::ssize(some); ++slot)
                queueAlone(kernel, slot, draw, some[slot], target.part.region);
        kernel.finish();
    });
    return kernel.passed();
}

HWY_FLATTEN std::int64_t drawPlainly(const DrawCall &draw, std::span<const std::uint32_t> primitives,
                                     const Target &target)
{
    std::int64_t passed = 0;
    for (const std::uint32_t index : primitives)
        passed += drawPrimitive(draw, index, target);
    return passed;
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zstep {

HWY_EXPORT(measureAll);
HWY_EXPORT(listSpans);
HWY_EXPORT(drawFast);
HWY_EXPORT(drawPlainly);

void measure(const DrawCall &draw, std::span<const std::uint32_t> primitives, Coverage *results)
{
    HWY_DYNAMIC_DISPATCH(measureAll)(draw, primitives, results);
}

std::vector<Span> spansOf(const DrawCall &draw, std::uint32_t primitive)
{
    return HWY_DYNAMIC_DISPATCH(listSpans)(draw, primitive);
}

std::optional<unsigned> kernelFor(const DrawCall &draw, const Target &target)
{
    const RenderState &state = draw.state;
    if (target.observer || target.part.cutsByNumber() || state.horizon || state.backStencil || draw.texture)
        return std::nullopt;
    const auto with = [](bool used, KernelFeature feature) { return used ? unsigned{feature} : 0U; };
    return with(draw.canvas.format.isFloat(), FloatDepth) | with(state.alphaTest > 0, AlphaTest) |
           with(state.stencil && draw.canvas.hasStencil, StencilTest) |
           with(target.buffers.has(Layer::Tests), Tallying);
}

std::int64_t rasterize(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target)
{
    if (const auto features = kernelFor(draw, target))
        return HWY_DYNAMIC_DISPATCH(drawFast)(draw, primitives, target, *features);
    return HWY_DYNAMIC_DISPATCH(drawPlainly)(draw, primitives, target);
}

} // namespace zstep
#endif
