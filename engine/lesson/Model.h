// Model files. Coordinates, colours and the order of triangles are kept as stored; textures are ignored.
#pragma once

#include "Problem.h"
#include "Scene.h"

namespace zstep {

constexpr qint64 largestModelFile = qint64{1000} << 20;
/// For surfaces that have no material.
inline const Color modelGrey(0.8F, 0.8F, 0.8F, 1);

/// Whether the name ends like a model's, even in a format that zstep cannot read.
bool looksLikeModel(const QString &path);

// These throw BadInput.
Geometry readModel(const QString &path, std::vector<Problem> &warnings);
Geometry readObj(const QString &path, std::vector<Problem> &warnings);
Geometry readGltf(const QString &path);
[[noreturn]] void failModelTooLarge(const QString &path = {});

/// The model with a fitted camera and a light.
Scene sceneAroundModel(const QString &path, std::vector<Problem> &warnings);

} // namespace zstep
