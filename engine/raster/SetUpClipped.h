// What SetUp.cpp and SetUpClipped.cpp need of each other.
#pragma once

#include "SetUp.h"

namespace zstep {

/// The surface through three corners on screen. Only a given lens needs their `w`.
Surface surfaceOf(const ClipDraw &draw, const Weights &weights, const std::array<ScreenPoint, 3> &corners,
                  const AtCorners &w);

// Each sets the surface, and may change the corners' colours and uvs to suit it.
void setUpClippedTriangle(const DrawCall &draw, std::size_t index, const Primitive &primitive,
                          Interpolants &values);
void setUpClippedLine(const DrawCall &draw, std::size_t index, const Primitive &line, Interpolants &values);

Weights lineWeights(Subpixel from, Subpixel to, Pixel origin);

} // namespace zstep
