#include "Command.h"

#include <glm/ext/matrix_transform.hpp>

namespace zstep {

glm::dmat4 Draw::modelToWorld(int frame) const
{
    const double time = frame;
    const glm::dvec3 angles = glm::radians(rotate + rotatePerFrame * time);
    glm::dmat4 matrix = glm::translate(glm::dmat4(1), translate + translatePerFrame * time);
    matrix = glm::rotate(matrix, angles.z, {0, 0, 1});
    matrix = glm::rotate(matrix, angles.x, {1, 0, 0});
    matrix = glm::rotate(matrix, angles.y, {0, 1, 0});
    return glm::scale(matrix, scale);
}

bool usesStencil(const Command &command)
{
    if (const auto *clear = std::get_if<Clear>(&command))
        return clear->stencil.has_value();
    if (const auto *draw = std::get_if<Draw>(&command))
        return draw->ownState.values.stencil.has_value();
    const auto *change = std::get_if<StateChange>(&command);
    return change && change->values.stencil;
}

} // namespace zstep
