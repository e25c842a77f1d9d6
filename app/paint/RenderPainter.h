// Colour buffers, and the overlays on them.
#pragma once

#include "Grid.h"

namespace zstep {

void paintColors(QPainter &painter, const Grid &grid, const Framebuffer &buffers, Layer layer);
/// The render buffer with an overlay. Small cells get stripes as well as colour.
void paintRenderBuffer(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay);
void paintOverlayLegend(QPainter &painter, const QRectF &box, const Grid &grid, const Moment &moment,
                        Overlay overlay, const Theme &theme);
/// The shapes or the numbers, which go over any marks.
void paintOverlaySigns(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay);
bool overlayHasDigits(Overlay overlay);
/// The true picture, with the count of wrong pixels below it. The moment must have one.
void paintTruth(QPainter &painter, const QRectF &view, const Grid &grid, const Moment &moment,
                const Theme &theme);
/// The scene view's picture, with its legend.
void paintOverview(QPainter &painter, const Grid &grid, const Picture &overview, std::optional<Pixel> ray);
/// Whether the finished frame differs from the picture there by more than rounding.
bool differsFrom(const Picture &pinned, const Moment &moment, Pixel pixel);
void paintDifference(QPainter &painter, const Grid &grid, const Picture &pinned, const Moment &moment,
                     const Theme &theme);

/// The render buffer, with these pixels tinted and the others dimmed.
void paintMarkedPixels(QPainter &painter, const Grid &grid, const Moment &moment, const PixelMask &marked,
                       const Theme &theme);

} // namespace zstep
