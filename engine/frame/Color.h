// Colours before and after they are stored.
#pragma once

#include <glm/vec4.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace zstep {

/// Red, green, blue and alpha, each in 0..1.
using Color = glm::vec4;

/// A stored colour, 0xRRGGBB.
using Rgb = std::int32_t;

/// Channel 0 is red, 1 green, 2 blue; the result is in 0..255.
constexpr int channelOf(Rgb rgb, int channel)
{
    return (rgb >> (16 - 8 * channel)) & 0xff;
}

/// Whether any channel differs by more than `tolerance` 255ths.
inline bool colorsDiffer(Rgb a, Rgb b, int tolerance = 2)
{
    const auto gap = [&](int channel) { return std::abs(channelOf(a, channel) - channelOf(b, channel)); };
    return a != b && std::max({gap(0), gap(1), gap(2)}) > tolerance;
}

} // namespace zstep
