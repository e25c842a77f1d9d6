// Model files. Coordinates, colours and the order of triangles are kept as stored, and whatever else a model
// has is named in a notice.
#pragma once

#include "Loading.h"
#include "Scene.h"
#include "Source.h"

#include <set>

namespace zstep {

constexpr qint64 largestModelFile = qint64{1000} << 20;
/// For surfaces that have no material.
inline const Color modelGrey(0.8F, 0.8F, 0.8F, 1);

/// What a model may have that zstep does not draw.
enum class Feature {
    Textures,
    Shine,
    Glow,
    SomeNormals,
    Curves,
    ShortFaces,
    Animations,
    Morphs,
    Cameras,
    Lights,
    OtherScenes
};

/// A model as one format's reader hands it over.
struct Model {
    Geometry geometry;
    /// For each vertex, the number of its place in the file, if several vertices may share one.
    std::vector<std::uint32_t> places;
    std::set<Feature> leftOut;
    std::set<QString> unknown; ///< Statements or extensions, as the file spells them.
};

// These throw BadInput or Cancelled.
Geometry readModel(const QString &path, Loading &loading);
Model readObj(const QString &path, Loading &loading);
Model readGltf(const QString &path, Loading &loading);
[[noreturn]] void failModelTooLarge();
/// The model with a fitted camera and a light.
Scene sceneAroundModel(const QString &path, Loading &loading);

} // namespace zstep
