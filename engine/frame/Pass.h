// A frame is a list of passes. Each draws into buffers of its own, and may read those of the passes before
// it. The last one's are the screen's, and carry over from frame to frame; the others start blank.
#pragma once

#include "ClipDraw.h"
#include "DepthFormat.h"

namespace zstep {

/// The buffers that a pass draws into. There are always colours and depths.
struct Attachments {
    int width = 0;
    int height = 0;
    DepthFormat format;
    bool clampsDepth = true; ///< To 0..1. A float format need not.
    bool hasStencil = false;
    bool hasFront = false; ///< A second colour buffer, which presents fill.

    Region region() const { return {0, 0, width, height}; }
};

struct Clear {
    std::optional<Color> color;
    std::optional<double> depth;
    std::optional<int> stencil;
    bool obeyMasks = false; ///< As in OpenGL, where switching writes off also blocks the clear.

    /// What is left of this clear under the given write masks.
    Clear under(const RenderState &state) const;

    bool operator==(const Clear &) const = default;
};

/// Shows the back buffer.
enum class Present { Copy, Swap };

/// Each pass has a Start, and the whole frame one End.
enum class Action { Start, Clear, SetState, Sort, Draw, Present, End };

struct PrimitiveRef {
    std::uint32_t draw = 0;
    std::uint32_t index = 0; ///< In its geometry.

    bool operator==(const PrimitiveRef &) const = default;
};

struct SortCost {
    std::int64_t items = 0;
    std::int64_t comparisons = 0; ///< Counted while merge sorting.

    /// Bubble sort compares every pair.
    std::int64_t bubbleComparisons() const { return items * (items - 1) / 2; }
};

/// One thing that a pass does. A state change and a sort draw nothing, but are steps that a learner can see.
struct PassCommand {
    Action action = Action::Start;
    int command = -1;  ///< Its place among the commands that it was made from, if it has one.
    RenderState state; ///< In force once it is done.
    Clear clear;       ///< What a clear really clears.
    Present present = Present::Copy;
    SortCost sortCost;

    // A draw takes one geometry's primitives as they are stored, or those of several in a sorted order.
    std::uint32_t draw = 0;
    std::vector<PrimitiveRef> sorted;
};

struct Pass {
    Attachments attachments;
    std::vector<ClipDraw> draws;       ///< In the order they were written.
    std::vector<PassCommand> commands; ///< In the order they are done.
    RenderState firstState;
    RenderState lastState;

    void add(const Clear &clear, const RenderState &state = {}, int command = -1);
    void add(ClipDraw draw);
    /// The command that draws all of one of `draws`.
    PassCommand drawing(std::uint32_t draw) const;
};

} // namespace zstep
