// What zstep notes down for its views. None of it changes the picture.

namespace zstep::HWY_NAMESPACE {

HWY_INLINE Ints codeOf(Outcome outcome)
{
    return ints(static_cast<int>(outcome));
}

HWY_INLINE Ints outcomesOf(const Survivors &survivors)
{
    Ints outcome = IfThenElse(survivors.ofAlpha, codeOf(Outcome::HorizonFail), codeOf(Outcome::AlphaFail));
    outcome = IfThenElse(survivors.ofHorizon, codeOf(Outcome::StencilFail), outcome);
    outcome = IfThenElse(survivors.ofStencil, codeOf(Outcome::DepthFail), outcome);
    return IfThenElse(survivors.ofAll, codeOf(Outcome::Pass), outcome);
}

/// Keeps the layers behind the overlays. `id` is the primitive's, among all those of the frame.
HWY_INLINE void tally(Framebuffer &buffers, const Fragments &fragments, const Survivors &survivors,
                      bool writesColor, std::int32_t id)
{
    std::int32_t *const tests = buffers.cell(Layer::Tests, fragments.first);
    store(tests, fragments.covered, load(tests) + ints(1));
    store(buffers.cell(Layer::LastOutcome, fragments.first), fragments.covered,
          outcomesOf(survivors) + ints(1));
    if (!writesColor)
        return;
    std::int32_t *const writes = buffers.cell(Layer::Writes, fragments.first);
    store(writes, survivors.ofAll, load(writes) + ints(1));
    store(buffers.cell(Layer::Owner, fragments.first), survivors.ofAll, ints(id + 1));
}

/// `number` is the first fragment's, within its primitive.
HWY_INLINE FragmentBlock reportOn(const Fragments &fragments, const Stored &stored,
                                  const Survivors &survivors, const Interpolants &values, int number)
{
    FragmentBlock told;
    told.first = fragments.first;
    told.firstIndex = number;
    told.count = static_cast<int>(CountTrue(intLanes, fragments.covered));
    StoreU(outcomesOf(survivors), intLanes, told.outcome.data());
    StoreU(fragments.depth, intLanes, told.depth.data());
    StoreU(fragments.color.red, floatLanes, told.color[0].data());
    StoreU(fragments.color.green, floatLanes, told.color[1].data());
    StoreU(fragments.color.blue, floatLanes, told.color[2].data());
    StoreU(fragments.color.alpha, floatLanes, told.color[3].data());
    StoreU(stored.color, intLanes, told.before[0].data());
    StoreU(stored.depth, intLanes, told.before[1].data());
    StoreU(stored.stencil, intLanes, told.before[2].data());

    const Plane<double> linear = values.surface.linear;
    const Pixel offset = fragments.first - values.origin;
    for (int lane = 0; lane < laneCount; ++lane)
        told.linear[lane] = linear(offset.x + lane, offset.y);
    // Snapping moves a corner by at most half a subpixel each way.
    told.snapError = (std::abs(linear.dx) + std::abs(linear.dy)) / (2 * Subpixel::one);
    return told;
}

} // namespace zstep::HWY_NAMESPACE
