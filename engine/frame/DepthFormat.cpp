#include "DepthFormat.h"

#include <bit>

namespace zstep {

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
