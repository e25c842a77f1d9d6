// The heatmap's scale, from yellow through green and teal to deep violet. Lightness falls all the way, so it
// reads the same to colour-blind eyes and in grey.
#pragma once

#include "Color.h"
#include <array>

namespace zstep {

using HeatTable = std::array<Rgb, 256>;
const HeatTable &heatTable();

/// 0 is the light end and 1 the dark one.
inline Rgb heatColor(double position, const HeatTable &table = heatTable())
{
    return table[static_cast<int>((position > 0 ? std::min(position, 1.0) : 0) *
                                  static_cast<double>(table.size() - 1))];
}

} // namespace zstep
