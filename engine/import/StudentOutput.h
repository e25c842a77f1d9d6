// Reading the files that a student's own rasterizer wrote.
#pragma once

#include "Output.h"
#include "Problem.h"

namespace zstep {

// These throw BadInput, also if the size is not the canvas's.

std::vector<Rgb> readColors(const QString &path, const Canvas &canvas);
/// Any format of decodeGrid(), or a row of numbers on each line of text.
void readDepths(const QString &path, const Scene &scene, Output &output, Cancel cancel = {});

} // namespace zstep
