// A small scene in black and white, for working by hand: a grid with its pixel centres, and outlines.
#pragma once

#include "Frame.h"
#include "Grid.h"
#include "Lesson.h"

namespace zstep {

/// Whether the frame is simple enough to read as outlines.
bool suitsLineArt(const Frame &frame);
/// Each mesh has its own dashes, and its name at a corner. `textAt` gives what stands in a cell, if anything.
void paintLineArt(QPainter &painter, const Grid &grid, const Lesson &lesson, const Frame &frame,
                  const std::function<QString(Pixel)> &textAt);
/// A bold box around the pixels that a question is about.
void paintAskedBox(QPainter &painter, const Grid &grid, Region region);

} // namespace zstep
