// The changes that a user can make to a scene with the mouse, each as a function on its value.
#pragma once

#include "Handles.h"
#include "SceneFilm.h"

namespace zstep {

/// `to` is the command's place once it is moved.
void moveCommand(Scene &scene, int from, int to);
/// A mesh goes too when its last draw does.
void removeCommand(Scene &scene, int index);
/// Adds a mesh of one triangle, in view around this canvas position, and draws it last. Returns its command.
int addTriangle(Scene &scene, int frame, const glm::dvec2 &around);
/// Removes the draw instead, if that was all of its mesh.
void removePrimitive(Scene &scene, const DrawCall &draw, std::uint32_t primitive);

/// Moves vertices of a draw from where `draw` has them: on the canvas, and along the view axis.
void moveVertices(Scene &scene, const Viewpoint &viewpoint, const DrawCall &draw,
                  std::span<const std::uint32_t> vertices, const glm::dvec2 &pixels, double distance);

/// Changes just these states of a state change, or for a draw alone.
void setState(Scene &scene, int index, const StateChange &change);

} // namespace zstep
