// What the fuzzers feed. Each target may refuse its input, and must do nothing worse.
#pragma once

#include <QByteArray>

namespace zstep {

/// These return whether the input was taken.
bool feedLesson(const QByteArray &bytes);
/// As glTF or GLB if it starts like one, and otherwise as OBJ.
bool feedModel(const QByteArray &bytes);
/// As a student's depths and colours for a canvas of 4 by 3.
bool feedGrid(const QByteArray &bytes);

} // namespace zstep
