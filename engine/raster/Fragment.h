// Where fragments are drawn, and what an observer is told of them.
#pragma once

#include "Framebuffer.h"

#include <functional>
#include <limits>

namespace zstep {

enum class Outcome { Pass, DepthFail, StencilFail, AlphaFail, HorizonFail };

/// What the rasterizer did with one fragment.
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

    /// Whether it reached a depth test, under this state, and met an equal depth there.
    bool isTie(const RenderState &state) const
    {
        return state.depthTest && (outcome == Outcome::Pass || outcome == Outcome::DepthFail) &&
               depth == before.depth;
    }
};

/// The same for neighbours in one row of one primitive, a lane each.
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

/// Which of a primitive's fragments to draw. They are numbered from 0, row by row, or along a line.
struct Part {
    Region region;
    int firstFragment = 0;
    int endFragment = std::numeric_limits<int>::max();
    /// Without this the numbers start at the region's top, which saves counting the rows above it.
    bool numbered = true;

    bool cutsByNumber() const { return firstFragment > 0 || endFragment < std::numeric_limits<int>::max(); }
};

struct Target {
    Framebuffer &buffers;
    Part part;
    /// If set, it hears of every fragment, in order.
    const std::function<void(const FragmentBlock &)> *observer = nullptr;
    bool colored = true; ///< An observer may have no use for the stored colours.
};

} // namespace zstep
