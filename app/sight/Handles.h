// Which corners show handles, and can be dragged.
#pragma once

#include "Frame.h"
#include "SceneFilm.h"

#include <glm/matrix.hpp>

namespace zstep {

/// It lists its vertices, and has few enough to show a handle for each.
inline bool hasHandles(const Mesh &mesh)
{
    constexpr std::size_t mostHandles = 200;
    return mesh.recipe.listsVertices() && mesh.geometry->positions.size() <= mostHandles;
}

inline bool hasHandles(const Frame &frame, const DrawCall &draw)
{
    return hasHandles(meshOf(frame, draw)) && glm::determinant(draw.modelToWorld) != 0;
}

} // namespace zstep
