// Where to write each mesh's name on the picture, so that no one has to tell them apart by colour.
#pragma once

#include "SceneFilm.h"
#include "Timeline.h"

namespace zstep {

struct NameTag {
    std::uint32_t draw = 0;
    Pixel pixel;
    std::int64_t step = 0; ///< From which the mesh shows there.
};

/// Each is deep inside what shows of its mesh in the finished frame, so it holds still while stepping. There
/// are none for a single mesh, or for a crowd.
std::vector<NameTag> placeNameTags(Timeline &timeline, int frame);

} // namespace zstep
