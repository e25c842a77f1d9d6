// Colour buffers, and the overlays on them.
#pragma once

#include "Grid.h"

namespace zstep {

void paintColors(QPainter &painter, const Grid &grid, const Framebuffer &buffers, Layer layer);
/// The render buffer with an overlay. Large cells get shapes or numbers, and small ones stripes, as well as
/// colour.
void paintRenderBuffer(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay);
void paintOverlayLegend(QPainter &painter, const QRectF &box, const Grid &grid, const Moment &moment,
                        Overlay overlay, const Theme &theme);
/// The true picture, small, in the emptiest corner. The moment must have one.
/// In `beside`, or if that is empty over the corner of the picture where it hides least.
void paintTruthInset(QPainter &painter, const Grid &grid, const QRectF &beside, const Moment &moment,
                     const Theme &theme);
/// The scene view's picture, with its legend.
void paintOverview(QPainter &painter, const QRectF &view, const Picture &overview, std::optional<Pixel> ray);
/// Whether the finished frame differs from the picture there by more than rounding.
bool differsFrom(const Picture &pinned, const Moment &moment, Pixel pixel);
void paintDifference(QPainter &painter, const Grid &grid, const Picture &pinned, const Moment &moment,
                     const Theme &theme);

/// The render buffer, with these pixels tinted and the others dimmed.
void paintMarkedPixels(QPainter &painter, const Grid &grid, const Moment &moment, const PixelMask &marked,
                       const Theme &theme);

} // namespace zstep
