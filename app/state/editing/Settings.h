// The settings of one command, or of the scene itself, as rows that a form can show. They come from the same
// tables of keys as the lesson format, so a new render state needs no code here.
#pragma once

#include "Codec.h"
#include "Scene.h"

namespace zstep {

struct Setting {
    QString control; ///< Its name in Controls.h.
    Form form;
    Node value;
    /// Throws BadInput for a value that the key does not take.
    std::function<void(Scene &, const Node &)> apply;
    std::optional<int> number; ///< Goes into the label, where a control has several rows.
};

/// `command` is -1 for the scene's canvas, camera and sorting. A state that one frame leaves to the next is
/// shown as it is in `frame`.
std::vector<Setting> settingsOf(const Scene &scene, int command, int frame = 0);

/// A value to start from, for an optional setting that is being switched on.
Node startingValue(const Setting &setting, const Scene &scene);

} // namespace zstep
