#include "Images.h"

#include "Problem.h"

#include <QBuffer>
#include <QImageReader>

namespace zstep {

QImage imageOf(const Framebuffer &buffers, Layer layer)
{
    QImage image(buffers.region().width(), buffers.region().height(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        std::transform(buffers.row(layer, y), buffers.row(layer, y) + image.width(),
                       reinterpret_cast<QRgb *>(image.scanLine(y)),
                       [](Rgb rgb) { return 0xff000000U | static_cast<QRgb>(rgb); });
    return image;
}

QByteArray pngOf(const QImage &image)
{
    // To Qt's PNG writer, a high quality means light compression, which is several times as fast.
    constexpr int quality = 70;
    QBuffer buffer;
    image.save(&buffer, "PNG", quality);
    return buffer.data();
}

void expectCanvasSize(qsizetype width, qsizetype height, const Canvas &canvas)
{
    if (width != canvas.width || height != canvas.height)
        throw BadInput(Messages::tr("This is %1 by %2, and the canvas is %3 by %4.")
                           .arg(width)
                           .arg(height)
                           .arg(canvas.width)
                           .arg(canvas.height));
}

std::vector<Rgb> decodeColors(QByteArray bytes, const Canvas &canvas)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, bytes.startsWith('P') ? "ppm" : "png");
    reader.setAutoDetectImageFormat(false);
    if (reader.size().isValid())
        expectCanvasSize(reader.size().width(), reader.size().height(), canvas);
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.size() != QSize(canvas.width, canvas.height))
        throw BadInput(Messages::tr("This is not a whole PNG or PPM image."));
    std::vector<Rgb> colors;
    for (int y = 0; y < canvas.height; ++y)
        for (const QRgb color : std::span(reinterpret_cast<const QRgb *>(image.scanLine(y)), canvas.width))
            colors.push_back(static_cast<Rgb>(color & 0xffffff));
    return colors;
}

} // namespace zstep
