// The keys that describe a scene.
#pragma once

#include "Codec.h"
#include "Scene.h"

namespace zstep {

const Table<Canvas> &canvasKeys();
const Table<Camera> &cameraKeys();
const Table<RenderState> &stateKeys();
const Table<Stencil> &stencilKeys();
const Table<Clear> &clearKeys();
const Table<Draw> &drawKeys();
const Table<Sorting> &sortKeys();
const Table<Animation> &animationKeys();
const Table<Mesh> &meshKeys();
/// A mesh's look as the window edits it, with its colour and its alpha apart.
const Table<Mesh> &lookKeys();
const Table<Scene> &sceneKeys();

Codec<CompareFunc> compareFunc();
Codec<DepthFormat> depthFormat();
Codec<StateChange> stateChange();
Codec<Present> presentMode();
Codec<Command> command();
Codec<Pixel> pixel();
/// Meshes by name. Reading changes a mesh that is there, and leaves its geometry null if that must be made.
Codec<std::vector<Mesh>> meshes();

} // namespace zstep
