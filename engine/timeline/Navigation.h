// Moving the cursor: by units, and to places that are named by meaning rather than by number.
#pragma once

#include "Timeline.h"

namespace zstep {

enum class Unit { Pixel, Row, Triangle, Draw, Frame };
enum class Direction { Back, Forward };

/// Forward finishes the current unit, or else does the next one. Back undoes the current unit.
Cursor stepped(Timeline &timeline, Cursor cursor, Unit unit, Direction direction);
/// Moves by a number of steps, through frames, and stops at either end of the animation.
Cursor advanced(Timeline &timeline, Cursor cursor, std::int64_t steps);

/// A step named by what happens there, such as "red's fragment at 7,6". It outlives edits to the scene.
struct Place {
    Action action = Action::End;
    int frame = 0;
    std::string mesh; ///< For a draw; empty means any.
    int nth = 1;      ///< Which clear, state change, present, or draw of that mesh.
    // For a draw, the last step that matches all of these:
    std::optional<int> triangle;
    std::optional<int> row;
    std::optional<Pixel> pixel;
    bool operator==(const Place &) const = default;
};

std::optional<Cursor> locate(Timeline &timeline, const Place &place);
/// The place itself if it still exists, or else the nearest thing to it.
Cursor locateNearest(Timeline &timeline, Place place);
/// The shortest name for a step.
Place placeOf(Timeline &timeline, Cursor cursor);

} // namespace zstep
