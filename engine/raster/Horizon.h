// The floating-horizon method's memory.
//
// A line's pixel shows only if it lies above or below everything that earlier slices of the same draw put in
// its column. That depends on coverage alone, so the horizons are worked out once, before any drawing.
#pragma once

#include "Pixel.h"

#include <cstdint>
#include <vector>

namespace zstep {

struct DrawCall;

/// For each column, the rows from `top` to `bottom` inclusive are hidden. An untouched column has top >
/// bottom.
struct Horizon {
    std::vector<std::int32_t> top;
    std::vector<std::int32_t> bottom;
};

class Horizons
{
public:
    Horizons() = default;
    explicit Horizons(const DrawCall &draw);

    /// The horizon that this primitive is tested against, or null if the method does not apply to it.
    const Horizon *facing(std::size_t primitive) const;

private:
    std::vector<std::size_t> m_sliceStarts; ///< Primitive numbers, and last the end of the lines.
    std::vector<Horizon> m_horizons;
};

} // namespace zstep
