#include "DepthFormat.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace zstep {

DepthKey DepthFormat::encode(double depth) const
{
    if (!isFloat())
        return static_cast<DepthKey>(std::floor(std::clamp(depth, 0.0, 1.0) * steps() + 0.5));
    const auto magnitude = std::bit_cast<DepthKey>(std::abs(static_cast<float>(depth)));
    return depth < 0 ? -magnitude : magnitude;
}

double DepthFormat::decode(DepthKey key) const
{
    return isFloat() ? std::bit_cast<float>(rawBits(key)) : static_cast<double>(key) / steps();
}

std::uint32_t DepthFormat::rawBits(DepthKey key) const
{
    constexpr std::uint32_t signBit = 0x80000000U;
    return isFloat() && key < 0 ? signBit | static_cast<std::uint32_t>(-key)
                                : static_cast<std::uint32_t>(key);
}

} // namespace zstep
