// A whole scene to and from YAML, with the checks that span several keys.
#pragma once

#include "Loading.h"
#include "Node.h"
#include "Scene.h"

#include <QDir>

namespace zstep {

/// Why a scene cannot be drawn.
struct SceneFault {
    QStringList path; ///< Keys and list positions that lead to the cause.
    QString message;
};
std::optional<SceneFault> findFault(const Scene &scene);

/// Reads the scenes of one file. Each shape and model is made once, however many scenes use it.
class SceneReader
{
public:
    /// Model files are found relative to `folder`.
    SceneReader(const QDir &folder, Loading &loading) : m_folder(folder), m_loading(loading) {}

    /// `base` with the keys of `changes` applied. Throws BadInput.
    Scene read(const Node &changes, const Scene &base = {});

private:
    void makeGeometry(Mesh &mesh, const Node &where);

    QDir m_folder;
    Loading &m_loading;
    std::vector<std::pair<Recipe, std::shared_ptr<const Geometry>>> m_made;

    std::int64_t m_parts = 0;
};

/// The keys that turn `base` into `scene`, with model files named relative to `folder`.
Node writeScene(const Scene &scene, const QDir &folder, const Scene &base = {});

} // namespace zstep
