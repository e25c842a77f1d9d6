#include "Images.h"

#include "NumberGrid.h"
#include "Problem.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QtEndian>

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

QString checksumOf(const Framebuffer &buffers)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    std::vector<std::int32_t> row(buffers.region().width());
    for (const Layer layer : {Layer::Render, Layer::Depth, Layer::Stencil, Layer::Front}) {
        for (int y = 0; buffers.has(layer) && y < buffers.region().bottom; ++y) {
            qToLittleEndian<std::int32_t>(buffers.row(layer, y), std::ssize(row), row.data());
            hash.addData(QByteArrayView(std::as_bytes(std::span(row)).data(), std::ssize(row) * 4));
        }
    }
    return QString::fromLatin1(hash.result().toHex().left(16));
}

QByteArray pngOf(const QImage &image)
{
    // To Qt's PNG writer, a high quality means light compression, which is several times as fast.
    constexpr int quality = 70;
    QBuffer buffer;
    image.save(&buffer, "PNG", quality);
    return buffer.data();
}

std::vector<Rgb> decodeColors(const QByteArray &bytes, const Canvas &canvas)
{
    const std::optional<NumberGrid> grid = decodeGrid(bytes, canvas);
    if (!grid)
        throw BadInput(Messages::tr("This is not an image that zstep reads. Write PNG, PPM, BMP or TGA."));
    // Floats run to 1 or to 255, as the program pleases.
    const double full = grid->scale == 0 && std::ranges::max(grid->numbers) > 2 ? 255 : 1;
    std::vector<Rgb> colors(grid->numbers.size() / grid->channels);
    for (std::size_t pixel = 0; pixel < colors.size(); ++pixel) {
        for (int channel = 0; channel < 3; ++channel) {
            const double value = grid->at(pixel, channel) / full;
            colors[pixel] = colors[pixel] << 8 |
                            (value > 0 ? static_cast<int>(std::lround(std::min(value, 1.0) * 255)) : 0);
        }
    }
    return colors;
}

} // namespace zstep
