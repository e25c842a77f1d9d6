// Colour buffers as images, and back.
#pragma once

#include "Framebuffer.h"

#include <QImage>

namespace zstep {

QImage imageOf(const Framebuffer &buffers, Layer layer);
QByteArray pngOf(const QImage &image);
/// Reads PNG or PPM, top row first. Throws BadInput, also if the size is not the canvas's.
std::vector<Rgb> decodeColors(QByteArray bytes, const Canvas &canvas);
/// Throws BadInput if this is not the canvas's size.
void expectCanvasSize(qsizetype width, qsizetype height, const Canvas &canvas);

} // namespace zstep
