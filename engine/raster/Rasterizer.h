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

/// The same for neighbours in one row of one primitive, as the kernel has them.
struct FragmentBlock {
    template <typename T>
    using Lanes = std::array<T, Framebuffer::blockWidth>;

    Pixel first;
    int firstIndex;
    int count;
    double snapError;
    Lanes<std::int32_t> outcome;
    Lanes<DepthKey> depth;
    std::array<Lanes<float>, 4> color;
    std::array<Lanes<std::int32_t>, 3> before;
    Lanes<double> linear;

    Color colorOf(int lane) const { return {color[0][lane], color[1][lane], color[2][lane], color[3][lane]}; }
    /// `buffers` are those that it has just been drawn into.
    FragmentEvent event(int lane, const Framebuffer &buffers) const
    {
        const Pixel pixel{first.x + lane, first.y};
        return {pixel,
                firstIndex + lane,
                static_cast<Outcome>(outcome[lane]),
                depth[lane],
                colorOf(lane),
                {before[0][lane], before[1][lane], before[2][lane]},
                buffers.sample(pixel),
                linear[lane],
                snapError};
    }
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
    const std::function<void(const FragmentBlock &)> *observer = nullptr;
    /// Numbering an observed fragment means counting the rows above the region too.
    bool numbered = true;
    /// An observer may have no use for the stored colours.
    bool colored = true;

    bool isPartial() const { return firstFragment > 0 || endFragment < std::numeric_limits<int>::max(); }
};

void measure(const DrawCall &draw, std::span<const std::uint32_t> primitives, Coverage *results);
/// In the order of its fragments. Every pixel of a line is a span of its own.
std::vector<Span> spansOf(const DrawCall &draw, std::uint32_t primitive);
/// Returns how many fragments passed.
std::int64_t rasterize(const DrawCall &draw, std::span<const std::uint32_t> primitives, const Target &target);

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

// The kernel's blending and rounding.
void blendColors(BlendBlock &block);
Rgb toRgb(const Color &color);

} // namespace zstep
