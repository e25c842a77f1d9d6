// Colour buffers as images, and back.
#pragma once

#include "Framebuffer.h"
#include "SceneFilm.h"

#include <QImage>

namespace zstep {

QImage imageOf(const Framebuffer &buffers, Layer layer);
/// Of the colours, depths and stencil values, by which two machines can tell that they drew the same bits.
QString checksumOf(const Framebuffer &buffers);
QByteArray pngOf(const QImage &image);
/// Reads any format of decodeGrid(), top row first. Throws BadInput, also if the size is not the canvas's.
std::vector<Rgb> decodeColors(const QByteArray &bytes, const Canvas &canvas);

} // namespace zstep
