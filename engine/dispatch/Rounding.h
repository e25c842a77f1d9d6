// The rasterizer's own rounding and blending, for values that are not fragments: a clear, or the true
// picture.
#pragma once

#include "Fragment.h"

namespace zstep {

Rgb toRgb(const Color &color);
DepthKey toKey(DepthFormat format, double depth);
/// The key that clearing to this depth stores.
DepthKey clearKey(const Attachments &attachments, double depth);

/// How far apart two surfaces at this distance must be for the format to give them different depths.
double depthStepAt(const Projection &projection, DepthFormat format, double distance);

/// Colours to be blended, each in its own way, onto stored ones.
struct BlendBlock {
    std::array<FragmentBlock::Lanes<float>, 4> incoming;
    FragmentBlock::Lanes<std::int32_t> blend;
    FragmentBlock::Lanes<Rgb> stored;

    void set(std::size_t lane, const Color &color, Blend how)
    {
        for (int channel = 0; channel < 4; ++channel)
            incoming[channel][lane] = color[channel];
        blend[lane] = static_cast<std::int32_t>(how);
    }
};

void blendColors(BlendBlock &block);

} // namespace zstep
