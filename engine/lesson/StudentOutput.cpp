#include "StudentOutput.h"

#include "Files.h"
#include "Images.h"

#include <QRegularExpression>
#include <QtEndian>

namespace zstep {
namespace {

constexpr qint64 largestOutput = 400 << 20;

/// A PFM's rows run from the bottom up, and a negative scale means little-endian. Of three channels, the
/// first counts.
std::vector<double> readPfm(const QByteArray &bytes, const Canvas &canvas)
{
    static const QRegularExpression header(R"(^P([fF])\s+(\d+)\s+(\d+)\s+(\S+)\s)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(100)));
    const qsizetype stride = match.captured(1) == u"F" ? 12 : 4;
    if (match.hasMatch())
        expectCanvasSize(match.captured(2).toInt(), match.captured(3).toInt(), canvas);
    // A header printed on Windows ends in two characters.
    const qsizetype start = bytes.size() - stride * canvas.width * canvas.height;
    if (!match.hasMatch() || start < match.capturedEnd() ||
        !bytes.mid(match.capturedEnd(), start - match.capturedEnd()).trimmed().isEmpty() ||
        start > match.capturedEnd() + 1)
        throw BadInput(Messages::tr("This PFM file has the wrong length for its header. Write it in binary "
                                    "mode, with four bytes for each number."));

    const bool littleEndian = match.captured(4).startsWith(u'-');
    std::vector<double> depths;
    for (qsizetype y = canvas.height - 1; y >= 0; --y) {
        for (qsizetype x = 0; x < canvas.width; ++x) {
            const char *at = bytes.constData() + start + stride * (y * canvas.width + x);
            depths.push_back(littleEndian ? qFromLittleEndian<float>(at) : qFromBigEndian<float>(at));
        }
    }
    return depths;
}

/// The canvas's width says whether a comma parts two numbers or is a decimal point.
QStringList cellsOf(const QString &line, int width)
{
    static const QRegularExpression quoted("\"([^\"]*)\"");
    static const QRegularExpression withoutCommas(R"(,?[\s;|\[\]]+,?)");
    static const QRegularExpression withCommas(R"([\s;|\[\],]+)");
    QString plain = line;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(line))
        plain.replace(match.capturedStart(), match.capturedLength(),
                      u' ' + match.captured(1).replace(u',', u'.') + u' ');
    QStringList cells = plain.split(withCommas, Qt::SkipEmptyParts);
    if (const QStringList decimal = plain.split(withoutCommas, Qt::SkipEmptyParts);
        cells.size() != width && decimal.size() == width)
        cells = QStringList(decimal).replaceInStrings(",", ".");
    return cells;
}

std::vector<double> readGrid(const QString &text, const Canvas &canvas)
{
    std::vector<double> depths;
    int lineNumber = 0;
    for (const QStringView view : qTokenize(text, u'\n')) {
        ++lineNumber;
        // Far more than any row of numbers takes, and refused before it is split up.
        if (constexpr int longestCell = 400; view.size() > 10'000 + qsizetype{longestCell} * canvas.width)
            throw BadInput(Messages::tr("This line is too long. Give a row of the canvas on each line."),
                           {lineNumber, 1});
        const QString line =
            view.toString().normalized(QString::NormalizationForm_KC).replace(QChar(0x2212), u'-');
        const QStringList cells = cellsOf(line, canvas.width);
        // A spreadsheet's errors start like a comment, and it may name its separator on the first line.
        static const QRegularExpression remark(R"(^\s*#(?![A-Z/0]+[!?]|N/A)|^sep=.$)");
        if (cells.isEmpty() || remark.match(line).hasMatch())
            continue;
        if (std::ssize(depths) == qsizetype{canvas.width} * canvas.height)
            throw BadInput(
                Messages::tr("The canvas has %1 rows, and this line is one too many.").arg(canvas.height),
                {lineNumber, 1});
        for (const QString &cell : cells) {
            bool ok = false;
            depths.push_back(cell.toDouble(&ok));
            if (!ok || std::isnan(depths.back()))
                throw BadInput(Messages::tr("“%1” is not a number. Give only the depths, a row of the canvas "
                                            "on each line, with no headings.")
                                   .arg(cell.left(40)),
                               {lineNumber, static_cast<int>(line.indexOf(cell) + 1)});
        }
        if (cells.size() != canvas.width)
            throw BadInput(Messages::tr("The canvas is %1 wide, and the count of numbers on this line is %2.")
                               .arg(canvas.width)
                               .arg(cells.size()),
                           {lineNumber, 1});
    }
    expectCanvasSize(canvas.width, std::ssize(depths) / canvas.width, canvas);
    return depths;
}

} // namespace

Output outputOf(Timeline &timeline, int frame)
{
    const Canvas &canvas = timeline.scene().canvas;
    const Cursor end = timeline.endOf(frame);
    const Layer picture = pictureLayer(*timeline.frame(frame), end.step);
    const SnapshotPtr snapshot = timeline.seek(end);
    Output output{canvas.width};
    for (int y = 0; y < canvas.height; ++y) {
        for (int x = 0; x < canvas.width; ++x) {
            output.colors.push_back(snapshot->buffers.at(picture, {x, y}));
            output.depths.push_back(canvas.format.decode(snapshot->buffers.at(Layer::Depth, {x, y})));
        }
    }
    return output;
}

std::vector<Rgb> readColors(const QString &path, const Canvas &canvas)
{
    return readingFile(path, [&] { return decodeColors(readFile(path, largestOutput), canvas); });
}

std::vector<double> readDepths(const QString &path, const Canvas &canvas)
{
    return readingFile(path, [&] {
        const QByteArray bytes = readFile(path, largestOutput);
        return bytes.startsWith("Pf") || bytes.startsWith("PF")
                   ? readPfm(bytes, canvas)
                   : readGrid(readTextFile(path, largestOutput), canvas);
    });
}

std::vector<Pixel> differingPixels(const Output &given, const Output &right, DepthFormat format,
                                   const Tolerance &tolerance)
{
    const auto depthsDiffer = [&](double a, double b) {
        constexpr double leastTolerance = 1e-5;
        const DepthKey key = format.encode(b);
        const double allowed =
            tolerance.depth.value_or(std::max(leastTolerance, format.decode(key + 1) - format.decode(key)));
        // A PFM holds floats, so a depth exactly at the tolerance may have been rounded past it. NaN differs.
        return a != b && (std::isinf(b) || !(std::abs(a - b) <=
                                             allowed + std::abs(b) * std::numeric_limits<float>::epsilon()));
    };
    std::vector<Pixel> pixels;
    for (int i = 0; i < std::ssize(right.colors); ++i)
        if ((!given.colors.empty() && colorsDiffer(given.colors[i], right.colors[i], tolerance.color)) ||
            (!given.depths.empty() && depthsDiffer(given.depths[i], right.depths[i])))
            pixels.push_back({i % right.width, i / right.width});
    return pixels;
}

} // namespace zstep
