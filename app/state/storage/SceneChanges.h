// What a user has changed in a scene, as a list that can be stored, and applied to the lesson as it later is.
//
// Each change is a small YAML map; docs/learning.md lists their forms.
#pragma once

#include "Node.h"
#include "Scene.h"

namespace zstep {

using Changes = std::vector<Node>;

/// Covers all that the window can edit.
Changes changesBetween(const Scene &from, const Scene &to);

struct Changed {
    Scene scene;
    Changes misfits; ///< Those whose subject has gone, or that would leave the scene unfit to draw.
};
Changed withChanges(const Scene &scene, const Changes &changes);

/// What a change is about.
struct ChangeSubject {
    QString mesh;
    QStringList keywords;
};
ChangeSubject subjectOf(const Node &change);

} // namespace zstep
