// The order in which a frame's work is really done, once hidden draws are dropped and the rest are sorted.
#pragma once

#include "Cancel.h"
#include "DrawCall.h"

namespace zstep {

enum class Action { Start, Clear, SetState, Sort, Draw, Present, End };

struct PrimitiveRef {
    std::uint32_t draw = 0;  ///< Among the frame's draw calls.
    std::uint32_t index = 0; ///< In its mesh.
    bool operator==(const PrimitiveRef &) const = default;
};

struct SortCost {
    std::int64_t items = 0;
    std::int64_t comparisons = 0; ///< Counted while merge sorting.

    /// Bubble sort compares every pair.
    std::int64_t bubbleComparisons() const { return items * (items - 1) / 2; }
};

struct Operation {
    Action action = Action::Start;
    int command = -1;  ///< Its place in the scene's commands, if it has one.
    RenderState state; ///< In force once it is done.
    SortCost sortCost;

    // A draw takes one mesh's primitives as they are stored, or those of several meshes in a sorted order.
    std::uint32_t draw = 0;
    std::vector<PrimitiveRef> sorted;
    std::size_t primitives = 0;

    // Filled in by the frame's index.
    std::int64_t firstStep = 0;
    std::int64_t endStep = 0;

    PrimitiveRef primitive(std::size_t position) const
    {
        return sorted.empty() ? PrimitiveRef{draw, static_cast<std::uint32_t>(position)} : sorted[position];
    }
};

struct Schedule {
    std::vector<DrawCall> draws;       ///< In the order they are written.
    std::vector<Operation> operations; ///< From Start to End.
};

/// The result points into the scene.
Schedule scheduleFrame(const Scene &scene, int frame, Cancel cancel);

} // namespace zstep
