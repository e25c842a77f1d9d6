// A fragment's working as a table, and the marks by which its lit line shows in the pictures.
#pragma once

#include "Grid.h"
#include "WorkingText.h"

namespace zstep {

/// Where each line is, for a pointer.
using LineAreas = std::vector<std::pair<QRectF, Line>>;

/// Shows the lines that fit in type `leastSize` pixels high, around the lit one. A narrow box has that one
/// alone.
LineAreas paintWorking(QPainter &painter, const QRectF &box, const std::optional<WorkingText> &text,
                       int leastSize, const Theme &theme);
double heightForWorking(const WorkingText &text, double width);

/// On the render buffer: the corners, and the three areas.
void paintWorkingMarks(QPainter &painter, const Grid &grid, const Canvas &canvas, const WorkingText &text);
/// On the scene view: the corners, and the axes that they are measured along.
void paintWorkingMarks(QPainter &painter, const Grid &grid, const Sight &sight, const WorkingText &text);
/// The names of the frustum's two ends.
void paintPlaneNames(QPainter &painter, const Grid &grid, const Sight &sight);

} // namespace zstep
