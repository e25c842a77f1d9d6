#include "WorkingPainter.h"

#include <numeric>

namespace zstep {
namespace {

constexpr double linePitch = 1.38;

/// The widths of the label, of each cell and of the result.
std::vector<double> columnsOf(const WorkingText &text, std::span<const WorkingLine> lines)
{
    const QFont font = scaledFont(1);
    std::vector<double> widths(text.corners.size() + 2, em());
    const auto widen = [&](std::size_t column, const QString &words) {
        widths[column] = std::max(widths[column], widthOf(words, font) + em() * 0.7);
    };
    for (const WorkingLine &line : lines) {
        widen(0, line.label + ' ');
        for (std::size_t column = 1; const QString &cell : line.cells)
            widen(column++, cell);
        if (!line.cells.isEmpty())
            widen(widths.size() - 1, line.result);
    }
    for (const WorkingLine &line : lines)
        if (line.cells.isEmpty())
            widths.back() += std::max(widthOf(line.result, font) + em() * 0.7 -
                                          std::accumulate(widths.begin() + 1, widths.end(), 0.0),
                                      0.0);
    return widths;
}

double totalOf(const std::vector<double> &widths)
{
    return std::ranges::fold_left(widths, 0.0, std::plus());
}

/// Enough for any line's note, so that the lines hold still as the pointer passes over them.
double noteHeight(const WorkingText &text, double width)
{
    double height = 0;
    for (const WorkingLine &line : text.lines)
        height = std::max(height, heightOf(line.note, scaledFont(1), width));
    return height + em() * 0.3;
}

void paintLit(QPainter &painter, const QRectF &row, const Theme &theme)
{
    painter.fillRect(row, mixed(theme.panel, theme.cursor, 0.25));
}

LineAreas paintLines(QPainter &painter, const QRectF &box, const WorkingText &text,
                     std::span<const WorkingLine> lines, const Theme &theme)
{
    std::vector<double> widths = columnsOf(text, lines);
    const double spare =
        std::min((box.width() - totalOf(widths)) / static_cast<double>(widths.size()), em() * 1.5);
    const double pitch = std::min(
        (box.height() - noteHeight(text, box.width())) / static_cast<double>(lines.size() + 1), em() * 1.9);
    QRectF row(box.topLeft(), QSizeF(box.width(), pitch));
    const auto paintRow = [&](const QStringList &cells, const QColor &ink, bool bold) {
        double x = row.left() + em() * 0.3;
        for (std::size_t column = 0; const QString &cell : cells) {
            drawLabel(painter, {x, row.top(), 0, pitch}, Qt::AlignVCenter, cell,
                      column == 0 ? theme.muted : ink, scaledFont(1, bold));
            x += widths[column++] + spare;
        }
        row.translate(0, pitch);
    };
    paintRow(QStringList{{QString()}} + text.corners, theme.accent, true);
    LineAreas areas;
    for (const WorkingLine &line : lines) {
        if (&line == &text.lines[text.lit])
            paintLit(painter, row, theme);
        areas.emplace_back(row, line.line);
        paintRow(QStringList{line.label} + line.cells + QStringList{line.result}, theme.text, false);
    }
    drawLabel(painter, {QPointF(box.left(), row.top() + em() * 0.3), box.bottomRight()}, Qt::TextWordWrap,
              text.lines[text.lit].note, theme.accent, scaledFont(1));
    return areas;
}

/// Its heading's two halves lead to the lines before and after.
LineAreas paintOneLine(QPainter &painter, const QRectF &box, const WorkingText &text, const Theme &theme)
{
    const WorkingLine &line = text.lines[text.lit];
    QStringList rows;
    for (qsizetype corner = 0; corner < line.cells.size(); ++corner)
        rows << text.corners[corner] + ":  " + line.cells[corner];
    if (!line.result.isEmpty())
        rows << line.result;
    const QString numbers = rows.join(u'\n');
    const QRectF heading(box.topLeft(), QSizeF(box.width(), em() * 2));
    double scale = 1;
    while (scale > 0.6 &&
           heading.height() + heightOf(numbers + '\n' + line.note, scaledFont(scale), box.width()) >
               box.height())
        scale -= 0.05;

    paintLit(painter, heading, theme);
    drawLabel(painter, heading, Qt::AlignCenter, line.label, theme.text, scaledFont(1, true));
    const QRectF body = box.adjusted(0, heading.height(), 0, 0);
    drawLabel(painter, body, Qt::TextWordWrap, numbers, theme.text, scaledFont(scale));
    drawLabel(painter, body.adjusted(0, heightOf(numbers, scaledFont(scale), box.width()), 0, 0),
              Qt::TextWordWrap, line.note, theme.accent, scaledFont(scale));
    LineAreas areas;
    const auto lead = [&](std::size_t index, int side, const QString &sign, double left) {
        drawLabel(painter, heading.adjusted(em(), 0, -em(), 0), side | Qt::AlignVCenter, sign, theme.accent,
                  scaledFont(1.3, true));
        areas.emplace_back(QRectF(left, box.top(), box.width() / 2, em() * 3.2), text.lines[index].line);
    };
    if (text.lit > 0)
        lead(text.lit - 1, Qt::AlignLeft, "‹", box.left());
    if (text.lit + 1 < text.lines.size())
        lead(text.lit + 1, Qt::AlignRight, "›", box.center().x());
    return areas;
}

} // namespace

double heightForWorking(const WorkingText &text, double width)
{
    return static_cast<double>(text.lines.size() + 1) * linePitch * em() + noteHeight(text, width);
}

LineAreas paintWorking(QPainter &painter, const QRectF &box, const std::optional<WorkingText> &text,
                       int leastSize, const Theme &theme)
{
    if (!text) {
        drawLabel(
            painter, box, Qt::TextWordWrap,
            Paint::tr("Once a fragment is on the card, this shows where its depth and its colour come from."),
            theme.muted, scaledFont(0.95));
        return {};
    }
    // All of it if that can be, and else the lit line with as many of its neighbours as fit.
    const std::span<const WorkingLine> all(text->lines);
    const auto largest = std::max(static_cast<int>(em() * 1.15), leastSize);
    for (std::size_t count = all.size(); count > 0; --count) {
        const auto lines =
            all.subspan(std::clamp(text->lit + (count > 2 ? 2 : 1), count, all.size()) - count, count);
        for (int size = largest; size >= leastSize; --size) {
            const TextSize type(size);
            if (totalOf(columnsOf(*text, lines)) <= box.width() &&
                static_cast<double>(count + 1) * 1.25 * em() + noteHeight(*text, box.width()) <= box.height())
                return paintLines(painter, box, *text, lines, theme);
        }
        if (box.width() < em() * 30)
            break;
    }
    return paintOneLine(painter, box, *text, theme);
}

} // namespace zstep
