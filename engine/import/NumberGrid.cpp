#include "NumberGrid.h"

#include "Files.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

// Qt reads neither the run-length TGA that most courses' starter code writes, nor one without a footer.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <QStringDecoder>
#include <stb_image.h>

namespace zstep {
namespace {

qsizetype pixelsIn(const Canvas &canvas)
{
    return qsizetype{canvas.width} * canvas.height;
}

[[noreturn]] void failNotWhole(const QString &format)
{
    throw BadInput(Messages::tr("This %1 file is damaged or cut short. Write it in binary mode, and close it "
                                "before the program ends.")
                       .arg(format));
}

template <typename T>
std::vector<double> numbersIn(QByteArrayView bytes, bool bigEndian)
{
    std::vector<double> numbers(bytes.size() / sizeof(T));
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = bigEndian ? qFromBigEndian<T>(bytes.data() + i * sizeof(T))
                               : qFromLittleEndian<T>(bytes.data() + i * sizeof(T));
    return numbers;
}

NumberGrid readImage(QByteArray bytes, const QByteArray &format, const Canvas &canvas)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    if (reader.size().isValid())
        expectCanvasSize(reader.size().width(), reader.size().height(), canvas);
    const QImage stored = reader.read();
    if (stored.size() != QSize(canvas.width, canvas.height))
        failNotWhole(format.toUpper());

    const bool deep = stored.format() == QImage::Format_Grayscale16 || stored.depth() == 64;
    const bool grey = stored.format() == QImage::Format_Grayscale16;
    const QImage image =
        grey ? stored : stored.convertToFormat(deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    NumberGrid grid{grey ? 1 : 3, deep ? 0xffff : 0xff};
    grid.numbers.reserve(pixelsIn(canvas) * grid.channels);
    for (int y = 0; y < canvas.height; ++y)
        for (int i = 0; i < canvas.width * (grey ? 1 : 4); ++i)
            if (grey || i % 4 < 3)
                grid.numbers.push_back(deep ? reinterpret_cast<const quint16 *>(image.scanLine(y))[i]
                                            : image.scanLine(y)[i]);
    return grid;
}

std::optional<NumberGrid> readTga(QByteArray bytes, const Canvas &canvas)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc *>(bytes.data()),
                               static_cast<int>(bytes.size()), &width, &height, &channels))
        return std::nullopt;
    expectCanvasSize(width, height, canvas);

    // stb_image makes up what is missing, so it has to be caught asking for more than there is.
    struct Source {
        QByteArrayView rest;
        bool ranOut = false;
    } source{bytes};
    const stbi_io_callbacks callbacks{
        [](void *user, char *into, int wanted) {
            auto &from = *static_cast<Source *>(user);
            const qsizetype count = std::min<qsizetype>(wanted, from.rest.size());
            from.ranOut |= count == 0;
            std::fill(std::copy_n(from.rest.data(), count, into), into + wanted, 0);
            from.rest = from.rest.sliced(count);
            return static_cast<int>(count);
        },
        [](void *user, int count) {
            auto &from = *static_cast<Source *>(user);
            from.rest = from.rest.sliced(std::clamp<qsizetype>(count, 0, from.rest.size()));
        },
        [](void *user) { return static_cast<Source *>(user)->rest.isEmpty() ? 1 : 0; }};
    const std::unique_ptr<stbi_uc, void (*)(void *)> pixels(
        stbi_load_from_callbacks(&callbacks, &source, &width, &height, &channels, 3), stbi_image_free);
    constexpr qsizetype header = 18;
    constexpr int packedTypes = 8;
    if (!pixels || source.ranOut ||
        (bytes[2] < packedTypes && bytes.size() < header + pixelsIn(canvas) * ((bytes[16] + 7) / 8)))
        failNotWhole("TGA");
    return NumberGrid{3, 0xff, {pixels.get(), pixels.get() + 3 * pixelsIn(canvas)}};
}

/// The bytes after a header, which must be this many. A file opened in text mode on Windows has a carriage
/// return before every byte that looks like a line feed, and those come out again.
QByteArray binaryPart(const QByteArray &bytes, qsizetype headerEnd, qsizetype size, const QString &format)
{
    const bool windows = bytes.mid(headerEnd, 2) == "\r\n";
    QByteArray part = bytes.mid(headerEnd + (windows ? 2 : 1));
    if (windows && part.size() != size)
        part.replace("\r\n", "\n");
    if (part.size() < size)
        failNotWhole(format);
    if (!part.mid(size).trimmed().isEmpty() || part.size() > size + 2)
        throw BadInput(Messages::tr("This %1 file has %2 bytes after its header, and should have %3. End the "
                                    "header with one line break and no space, and write no alpha.")
                           .arg(format)
                           .arg(part.size())
                           .arg(size));
    return part.first(size);
}

std::vector<double> plainPart(QByteArrayView text, qsizetype count, const QString &format)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    std::vector<double> numbers;
    for (const auto *at = text.begin();
         (at = std::find_if_not(at, text.end(), isSpace)) != text.end() && std::ssize(numbers) <= count;) {
        const auto *const start = at;
        at = *at == '#' ? std::find(at, text.end(), '\n') : std::find_if(at, text.end(), isSpace);
        bool ok = true;
        if (*start != '#')
            numbers.push_back(QByteArrayView(start, at).toInt(&ok));
        if (!ok)
            throw BadInput(Messages::tr("%1 is not a whole number.")
                               .arg(QString::fromUtf8(QByteArrayView(start, at)).left(40)));
    }
    if (std::ssize(numbers) != count)
        throw BadInput(
            Messages::tr("This %1 file should have %2 numbers after its header, and has more or fewer.")
                .arg(format)
                .arg(count));
    return numbers;
}

/// PGM and PPM, as text or binary, and PFM, whose rows run from the bottom up and whose negative scale means
/// little-endian.
NumberGrid readPortable(const QByteArray &bytes, const Canvas &canvas)
{
    static const QRegularExpression header(
        R"(^P([2356fF])(?:\s|#[^\n]*\n)++(\d+)(?:\s|#[^\n]*\n)++(\d+)(?:\s|#[^\n]*\n)++(\S+)(?=\s))");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(4096)));
    const char kind = bytes[1];
    const bool isFloat = kind == 'f' || kind == 'F';
    NumberGrid grid{kind == '3' || kind == '6' || kind == 'F' ? 3 : 1,
                    isFloat ? 0 : match.captured(4).toInt()};
    const QString format = isFloat ? "PFM" : grid.channels == 3 ? "PPM" : "PGM";
    if (!match.hasMatch() || (!isFloat && (grid.scale < 1 || grid.scale > 0xffff)))
        failNotWhole(format);
    expectCanvasSize(match.captured(2).toInt(), match.captured(3).toInt(), canvas);

    const qsizetype count = pixelsIn(canvas) * grid.channels;
    const auto part = [&](qsizetype size) {
        return binaryPart(bytes, match.capturedEnd(), count * size, format);
    };
    grid.numbers = kind == '2' || kind == '3'
                       ? plainPart(QByteArrayView(bytes).sliced(match.capturedEnd()), count, format)
                   : isFloat           ? numbersIn<float>(part(4), !match.captured(4).startsWith(u'-'))
                   : grid.scale > 0xff ? numbersIn<quint16>(part(2), true)
                                       : numbersIn<quint8>(part(1), true);
    const qsizetype row = qsizetype{canvas.width} * grid.channels;
    for (qsizetype y = 0; isFloat && y < canvas.height / 2; ++y)
        std::swap_ranges(grid.numbers.begin() + y * row, grid.numbers.begin() + (y + 1) * row,
                         grid.numbers.end() - (y + 1) * row);
    return grid;
}

NumberGrid readNumPy(const QByteArray &bytes, const Canvas &canvas)
{
    static const QRegularExpression header(
        R"('descr': '([<>|=])(\w+)', 'fortran_order': (\w+), 'shape': \(([\d, L]*)\),? *\} *\n)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(4096)));
    if (!match.hasMatch())
        failNotWhole("NumPy");
    const QString type = match.captured(2);
    const QStringList shape = match.captured(4).remove(u'L').remove(u' ').split(u',', Qt::SkipEmptyParts);
    NumberGrid grid{shape.value(2, "1").toInt(), type == u"u1" ? 0xff : type == u"u2" ? 0xffff : 0};
    if (!QStringList{"f4", "f8", "u1", "u2"}.contains(type) || shape.isEmpty() || shape.size() > 3 ||
        grid.channels < 1 || grid.channels > 4)
        throw BadInput(Messages::tr("Save an array of shape (height, width) or (height, width, 3), as "
                                    "float32, float64, uint8 or uint16."));
    if (shape.size() > 1 || shape[0].toLongLong() != pixelsIn(canvas))
        expectCanvasSize(shape.value(1, "1").toInt(), shape[0].toInt(), canvas);

    const QByteArrayView part = QByteArrayView(bytes).sliced(match.capturedEnd());
    const bool bigEndian = match.captured(1) == u">";
    if (part.size() != pixelsIn(canvas) * grid.channels * type.right(1).toInt())
        failNotWhole("NumPy");
    grid.numbers = type == u"f4"   ? numbersIn<float>(part, bigEndian)
                   : type == u"f8" ? numbersIn<double>(part, bigEndian)
                   : type == u"u2" ? numbersIn<quint16>(part, bigEndian)
                                   : numbersIn<quint8>(part, bigEndian);
    if (match.captured(3) == u"True" && shape.size() > 1) {
        const std::vector<double> byColumns = grid.numbers;
        for (qsizetype i = 0; i < std::ssize(byColumns); ++i)
            grid.numbers[(i % canvas.height * canvas.width + i / canvas.height % canvas.width) *
                             grid.channels +
                         i / pixelsIn(canvas)] = byColumns[i];
    }
    return grid;
}

bool startsAsPortable(const QByteArray &bytes, QByteArrayView kinds)
{
    return bytes.size() > 2 && bytes[0] == 'P' && kinds.contains(bytes[1]) &&
           QChar::isSpace(static_cast<uchar>(bytes[2]));
}

} // namespace

void expectCanvasSize(qsizetype width, qsizetype height, const Canvas &canvas)
{
    if (width != canvas.width || height != canvas.height)
        throw BadInput(Messages::tr("This is %1 by %2, and the canvas is %3 by %4.")
                           .arg(width)
                           .arg(height)
                           .arg(canvas.width)
                           .arg(canvas.height));
}

std::optional<NumberGrid> decodeGrid(const QByteArray &bytes, const Canvas &canvas)
{
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("BM"))
        return readImage(bytes, bytes.startsWith("BM") ? "bmp" : "png", canvas);
    if (bytes.startsWith("\x93NUMPY"))
        return readNumPy(bytes, canvas);
    if (startsAsPortable(bytes, "2356fF"))
        return readPortable(bytes, canvas);
    if (bytes.startsWith("\xff\xd8\xff"))
        throw BadInput(Messages::tr(
            "JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM."));
    const auto marked = QStringConverter::encodingForData(bytes);
    if (!marked)
        return readTga(bytes, canvas);

    // PowerShell's ">" takes whatever a program prints for text, and saves it with a byte-order mark.
    const QByteArray start = QString(QStringDecoder(*marked)(bytes.left(32))).toUtf8();
    if (startsAsPortable(start, "56fF"))
        throw BadInput(
            Messages::tr("This binary file has been saved as text, as PowerShell's “>” does, which damages "
                         "it. Have the program open the file itself, in binary mode."));
    return startsAsPortable(start, "23") ? std::optional(readPortable(decodeText(bytes).toUtf8(), canvas))
                                         : std::nullopt;
}

} // namespace zstep
