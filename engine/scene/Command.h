// The commands that make up a frame.
#pragma once

#include "Pass.h"

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <string>
#include <variant>

namespace zstep {

struct Draw {
    std::string mesh;
    glm::dvec3 scale{1, 1, 1};
    glm::dvec3 rotate{0, 0, 0}; ///< Degrees about each axis, applied in the order y, x, z.
    glm::dvec3 translate{0, 0, 0};
    glm::dvec3 rotatePerFrame{0, 0, 0};
    glm::dvec3 translatePerFrame{0, 0, 0};
    StateChange ownState; ///< Holds for this draw only.
    bool overlay = false; ///< Meant to lie on top, whatever its depth.
    bool hidden = false;

    /// Scales, then rotates, then translates.
    glm::dmat4 modelToWorld(int frame) const;
    bool operator==(const Draw &) const = default;
};

/// A scene that has a present is double-buffered.
using Command = std::variant<Clear, StateChange, Draw, Present>;

bool usesStencil(const Command &command);

} // namespace zstep
