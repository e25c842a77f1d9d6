// A plot of stored depth against distance, with the format's steps marked, beside the frame's counts.
#pragma once

#include "Theme.h"

namespace zstep {

void paintPrecision(QPainter &painter, const QRectF &view, const Sight &sight, const Theme &theme);

} // namespace zstep
