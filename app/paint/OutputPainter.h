// A student's own picture, the right one, and where they differ, side by side.
#pragma once

#include "OutputReport.h"
#include "Theme.h"

namespace zstep {

void paintOutputs(QPainter &painter, const QRectF &view, const OutputReport &report, const Theme &theme);

} // namespace zstep
