// The test card.
#pragma once

#include "Theme.h"

namespace zstep {

/// The parts of a painted card that answer a click.
struct CardAreas {
    QRectF numbers;
    QRectF writer;
};

/// Uses smaller type if the box is too small for it.
CardAreas paintCard(QPainter &painter, const QRectF &box, const Card &card, bool rawBits, const Theme &theme);

} // namespace zstep
