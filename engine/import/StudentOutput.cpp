#include "StudentOutput.h"

#include "Files.h"
#include "Images.h"
#include "NumberGrid.h"
#include "TypedNumber.h"

#include <QRegularExpression>

namespace zstep {
namespace {

constexpr qint64 largestOutput = 400 << 20;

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

std::vector<double> readGrid(const QString &text, const Canvas &canvas, Cancel cancel)
{
    std::vector<double> depths;
    int lineNumber = 0;
    for (const QStringView view : qTokenize(text, u'\n')) {
        ++lineNumber;
        cancel.check();
        // Far more than any row of numbers takes, and refused before it is split up.
        if (constexpr int longestCell = 400; view.size() > 10'000 + qsizetype{longestCell} * canvas.width)
            throw BadInput(Messages::tr("This line is too long. Give a row of the canvas on each line."),
                           {lineNumber, 1});
        const QString line = withPlainDigits(view.toString());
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

std::vector<Rgb> readColors(const QString &path, const Canvas &canvas)
{
    return readingFile(path, [&] { return decodeColors(readFile(path, largestOutput), canvas); });
}

void readDepths(const QString &path, const Scene &scene, Output &output, Cancel cancel)
{
    readingFile(path, [&] {
        const QByteArray bytes = readFile(path, largestOutput);
        const std::optional<NumberGrid> grid = decodeGrid(bytes, scene.canvas);
        if (!grid) {
            output.depths = readGrid(decodeText(bytes), scene.canvas, cancel);
            return;
        }
        constexpr int fineEnough = 0xffff;
        const DepthFormat format = scene.canvas.format;
        if (grid->scale > 0 &&
            (!scene.clampsDepth() ||
             grid->scale < (format.isFloat() ? fineEnough : std::min(format.steps(), fineEnough))))
            throw BadInput(Messages::tr("Whole numbers from 0 to %1 cannot hold this scene's depths closely "
                                        "enough to check them. Write them as PFM or as text.")
                               .arg(grid->scale));
        output.depthStep = grid->scale > 0 ? 1.0 / grid->scale : 0;
        output.depths.resize(grid->numbers.size() / grid->channels);
        for (std::size_t pixel = 0; pixel < output.depths.size(); ++pixel)
            output.depths[pixel] = grid->at(pixel, 0);
    });
}

} // namespace zstep
