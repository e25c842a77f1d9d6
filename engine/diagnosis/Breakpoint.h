// Running forward or back to the next fragment that meets a condition.
#pragma once

#include "Navigation.h"
#include "SceneFilm.h"

namespace zstep {

enum class Condition {
    AtPixel,     ///< Any test at the given pixel.
    Rejection,   ///< It failed a test.
    Overwrite,   ///< It wrote a colour where another fragment of this frame already had.
    Tie,         ///< Its depth was tested against an equal one.
    WrongResult, ///< It is where a pixel that ends up wrong went wrong.
};

/// Searches the cursor's frame, not counting the cursor's own step. Only AtPixel uses `pixel`.
std::optional<Cursor> runTo(Timeline &timeline, Cursor cursor, Direction direction, Condition condition,
                            Pixel pixel = {});

} // namespace zstep
