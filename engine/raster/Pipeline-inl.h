// The whole rasterizer: the stages, in order.

namespace zstep::HWY_NAMESPACE {

/// Draws one primitive, or the part of it that the target asks for. Returns how many fragments passed.
HWY_INLINE std::int64_t drawPrimitive(const DrawCall &draw, std::uint32_t index, const Target &target)
{
    const RenderState &state = draw.state;
    Framebuffer &buffers = target.buffers;

    // Clip, project and cull.
    const Primitive primitive = assemble(draw, index);
    if (primitive.fate != Fate::Kept ||
        boxOf(primitive).within(draw.bounds).within(target.part.region).empty())
        return 0;

    // Set up whatever is the same for all its fragments.
    const Interpolants values = setUp(draw, index, primitive, originOf(primitive, draw.bounds));
    const DepthRule depthRule{draw.canvas.format, draw.canvas.clampsDepth, depthPlaneIsReciprocal(draw)};
    const Plane<double> depthPlane = inUnitsOf(depthRule.format, values.surface.depth, values.bias);
    const SharePlanes<float> sharePlanes = inFloats(values.surface.shares);
    const Gradient<Color> colors = gradientOf(values.colors);
    const Tests tests = testsOf(draw, index, primitive.facing);

    // Cover. This is forEachSpan(), cut to the part that is being stepped through.
    std::int64_t passed = 0;
    forEachSpanOf(primitive, draw.bounds, target.part, [&](Span span, int firstNumber) HWY_ATTR {
        for (Pixel pixel{span.left, span.y}; pixel.x < span.right; pixel.x += laneCount) {
            // Interpolate and shade.
            const Shares shares = sharesAt(sharePlanes, pixel - values.origin);
            Fragments fragments{.first = pixel,
                                .covered = firstLanes(span.right - pixel.x),
                                .depth = depthsAt(depthPlane, values.bias, pixel - values.origin, depthRule),
                                .color = colorsAt(colors, shares)};
            if (draw.texture)
                fragments.color = textured(fragments.color, gradientOf(values.uvs), shares, draw);

            // Test.
            const Stored stored{.color = load(buffers.cell(Layer::Render, pixel)),
                                .depth = load(buffers.cell(Layer::Depth, pixel)),
                                .stencil = draw.canvas.hasStencil ? load(buffers.cell(Layer::Stencil, pixel))
                                                                  : ints(0)};
            const Survivors survivors = judge(fragments, stored, tests);
            passed += CountTrue(intLanes, survivors.ofAll);

            // Write.
            if (tests.stencil)
                writeStencil(buffers.cell(Layer::Stencil, pixel), *tests.stencil, survivors);
            if (state.writesDepth())
                store(buffers.cell(Layer::Depth, pixel), survivors.ofAll, fragments.depth);
            if (state.colorWrite && target.colored)
                store(buffers.cell(Layer::Render, pixel), survivors.ofAll,
                      blend(fragments.color, stored.color, factorsOf(state.blend, state.otherBlend)));

            // Tell the views what happened.
            if (buffers.has(Layer::Tests))
                tally(buffers, fragments, survivors, state.colorWrite,
                      draw.firstId + static_cast<std::int32_t>(index));
            if (target.observer)
                (*target.observer)(
                    reportOn(fragments, stored, survivors, values, firstNumber + pixel.x - span.left));
        }
    });
    return passed;
}

} // namespace zstep::HWY_NAMESPACE
