// The way into the rasterizer: counting a primitive's fragments, and drawing them.
//
// Each function runs the widest build of the -inl.h files that the processor supports.
#pragma once

#include "Framebuffer.h"
#include "Primitive.h"

#include <functional>

namespace zstep {

enum class Outcome { Pass, DepthFail, StencilFail, AlphaFail, HorizonFail };

/// What the kernel did with one fragment.
struct FragmentEvent {
    Pixel pixel;
    int index = 0; ///< Among its primitive's fragments.
    Outcome outcome = Outcome::Pass;
    DepthKey depth = 0; ///< Incoming, after bias and rounding.
    Color color{0};     ///< Incoming.
    Sample before;
    Sample after;
    double linear = 0;    ///< The exact ScreenPoint::linear here.
    double snapError = 0; ///< How far snapping the corners may have moved `linear`.
};

/// The columns left <= x < right of one row.
struct Span {
    int y;
    int left;
    int right;
};

struct Coverage {
    std::int32_t fragments;
    Region box; ///< The fragments lie within it.
};

/// Where drawing goes, and how much of each primitive.
struct Target {
    Framebuffer &buffers;
    Region region;
    int firstFragment = 0;
    int endFragment = std::numeric_limits<int>::max();
    /// If set, it hears of every fragment, in order.
    const std::function<void(const FragmentEvent &)> *observer = nullptr;
    /// Numbering an observed fragment means counting the rows above the region too.
    bool numbered = true;

    bool isPartial() const { return firstFragment > 0 || endFragment < std::numeric_limits<int>::max(); }
};

void measure(const DrawCall &draw, std::span<const std::uint32_t> primitives, Coverage *results);
/// In the order of its fragments. Every pixel of a line is a span of its own.
std::vector<Span> spansOf(const DrawCall &draw, std::uint32_t primitive);
/// Returns how many fragments passed.
std::int64_t rasterize(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target);

/// The kernel's blending and rounding, for one colour.
Rgb blendColor(const Color &incoming, Rgb stored, Blend blend);
inline Rgb toRgb(const Color &color)
{
    return blendColor(color, 0, Blend::None);
}

} // namespace zstep
