#include "Rounding.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "Rounding.cpp"
#include <hwy/foreach_target.h>

#include "Stages-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zstep::HWY_NAMESPACE {

void blendBlock(BlendBlock &block)
{
    for (int first = 0; first < Framebuffer::blockWidth; first += laneCount) {
        const auto channel = [&](int which)
                                 HWY_ATTR { return hn::LoadU(floatLanes, &block.incoming[which][first]); };
        const Colors incoming{channel(0), channel(1), channel(2), channel(3)};
        const Ints stored = load(&block.stored[first]);
        const auto blendAs = [&](Blend how) HWY_ATTR {
            store(&block.stored[first], load(&block.blend[first]) == ints(static_cast<int>(how)),
                  blend(incoming, stored, factorsOf(how)));
        };
        blendAs(Blend::None);
        blendAs(Blend::Alpha);
        blendAs(Blend::Add);
    }
}

DepthKey roundDepth(DepthFormat format, double depth, bool clamps)
{
    return hn::GetLane(depthsAt(inUnitsOf(format, {depth}, 0), 0, {}, {format, clamps}));
}

} // namespace zstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zstep {

HWY_EXPORT(blendBlock);
HWY_EXPORT(roundDepth);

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

DepthKey toKey(DepthFormat format, double depth)
{
    return HWY_DYNAMIC_DISPATCH(roundDepth)(format, depth, false);
}

DepthKey clearKey(const Attachments &attachments, double depth)
{
    return HWY_DYNAMIC_DISPATCH(roundDepth)(attachments.format, depth, attachments.clampsDepth);
}

double depthStepAt(const Projection &projection, DepthFormat format, double distance)
{
    const DepthKey key = toKey(format, projection.depthAt(distance));
    const double step = format.decode(key) - format.decode(key - 1);
    const bool curved = projection.perspective() && !projection.storesDistance;
    return std::abs(step / projection.depthScale) * (curved ? distance * distance : 1);
}

} // namespace zstep
#endif
