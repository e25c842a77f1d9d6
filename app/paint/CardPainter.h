// The test card.
#pragma once

#include "Theme.h"

namespace zstep {

/// The parts of a painted card that answer a click.
struct CardAreas {
    QRectF incoming;
    QRectF stored;
    QRectF color;
    QRectF writer;
    std::vector<std::pair<QRectF, QString>> terms; ///< Words, with their entries in the glossary.
};

/// The height of a card that has only its main line and its sentence.
double briefCardHeight();
/// Uses smaller type if the box is too small for it, and in a low box is brief.
CardAreas paintCard(QPainter &painter, const QRectF &box, const Card &card, bool rawBits, const Theme &theme);

} // namespace zstep
