// The ways in which a depth may be stored.
#pragma once

#include <cstdint>

namespace zstep {

/// A depth as the buffer holds it. Keys of one format compare as their depths do: a normalised format's
/// key is its whole number of steps, and a float's is its bits read as sign and magnitude.
using DepthKey = std::int32_t;

struct DepthFormat {
    static constexpr int floatBits = 32;

    int bits = 24; ///< 2 to 24 are normalised; 32 is a float.
    bool hasStencil = true;

    bool isFloat() const { return bits == floatBits; }
    /// The key of depth 1 in a normalised format.
    DepthKey steps() const { return (DepthKey{1} << bits) - 1; }
    /// What graphics hardware sets aside for one pixel.
    int bytesPerPixel() const { return bits <= 8 ? 1 : bits <= 16 ? 2 : 4; }

    /// The other way is a stage of the rasterizer: see toKey().
    double decode(DepthKey key) const;
    /// The bits that a graphics card would store.
    std::uint32_t rawBits(DepthKey key) const;

    bool operator==(const DepthFormat &) const = default;
};

} // namespace zstep
