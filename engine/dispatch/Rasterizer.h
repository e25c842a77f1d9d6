// The way into the rasterizer: counting a primitive's fragments, and drawing them.
//
// This folder decides nothing. It calls the stages of engine/raster, in the widest build of them that the
// processor supports, and in an order that is fast.
#pragma once

#include "Fragment.h"
#include "Primitive.h"

namespace zstep {

struct Coverage {
    std::int32_t fragments;
    Region box; ///< The fragments lie within it.
};

void measure(const DrawCall &draw, std::span<const std::uint32_t> primitives, Coverage *results);

/// In the order of its fragments. Every pixel of a line is a span of its own.
std::vector<Span> spansOf(const DrawCall &draw, std::uint32_t primitive);

/// Returns how many fragments passed.
std::int64_t rasterize(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target);

/// The kernel is compiled once for each set of these, so that a draw pays only for those that it uses.
enum KernelFeature : unsigned { FloatDepth = 1, AlphaTest = 2, StencilTest = 4, Tallying = 8 };
constexpr unsigned kernelCount = 16;

/// The features of the kernel that rasterize() takes, or none if it takes the plain loop of Pipeline-inl.h.
std::optional<unsigned> kernelFor(const DrawCall &draw, const Target &target);

} // namespace zstep
