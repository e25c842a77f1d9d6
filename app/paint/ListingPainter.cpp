#include "ListingPainter.h"

#include "FindingWording.h"
#include "HistoryTable.h"
#include "PixelStory.h"

#include <QPainter>

#include <numeric>

namespace zstep {
namespace {

struct Row {
    QString text;
    double indent; ///< In ems.
    qsizetype line;

    double width() const { return widthOf(text, scaledFont(1)) + em() * (indent + 0.6); }
};

/// A line that would not fit even in small type is broken at spaces.
std::vector<Row> rowsOf(const QStringList &lines, double width)
{
    constexpr double smallest = 0.72;
    std::vector<Row> rows;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const double indent =
            1 + 0.45 * static_cast<double>(lines[line].size() - lines[line].trimmed().size());
        rows.push_back({{}, indent, line});
        for (const QString &word : lines[line].split(u' ', Qt::SkipEmptyParts)) {
            const Row longer{(rows.back().text + u' ' + word).trimmed(), rows.back().indent, line};
            if (rows.back().text.isEmpty() || longer.width() * smallest <= width)
                rows.back() = longer;
            else
                rows.push_back({word, indent + 1.5, line});
        }
    }
    return rows;
}

/// As many rows as there is room for, around the current one.
std::pair<qsizetype, qsizetype> windowOn(qsizetype count, qsizetype current, double room)
{
    const qsizetype shown = std::min(count, std::max(static_cast<qsizetype>(room + 0.01), qsizetype{1}));
    const qsizetype first = std::clamp(current - shown / 2, qsizetype{0}, count - shown);
    return {first, first + shown};
}

void paintTable(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                const Theme &theme)
{
    const HistoryTable table(lesson, moment);
    const auto &events = table.rows();
    const double pitch =
        std::clamp(box.height() / static_cast<double>(events.size() + 1), em() * 1.2, em() * 1.5);
    const auto [first, end] =
        windowOn(std::ssize(events), table.latest(moment.cursor.step), box.height() / pitch - 1);

    std::array<double, HistoryTable::ColumnCount> widths{};
    for (int column = 0; column < HistoryTable::ColumnCount; ++column) {
        widths[column] = widthOf(table.heading(column), scaledFont(1)) + em() * 0.7;
        for (qsizetype row = first; row < end; ++row)
            widths[column] =
                std::max(widths[column], widthOf(table.text(events[row], column), scaledFont(1)) +
                                             em() * (HistoryTable::swatch(events[row], column) ? 1.8 : 0.7));
    }
    const double stretch = box.width() / std::ranges::fold_left(widths, 0.0, std::plus());
    const double scale = std::min({1.0, stretch, pitch / em() / 1.2});

    for (qsizetype row = first - 1; row < end; ++row) {
        const HistoryTable::Row *event = row < first ? nullptr : &events[row];
        QRectF cell(box.left(), box.top() + static_cast<double>(row - first + 1) * pitch, box.width(), pitch);
        if (!event || event->step == moment.cursor.step)
            painter.fillRect(cell, event ? mixed(theme.panel, theme.cursor, 0.25) : theme.inset);
        for (int column = 0; column < HistoryTable::ColumnCount;
             cell.translate(widths[column++] * stretch, 0)) {
            const auto swatch = event ? HistoryTable::swatch(*event, column) : std::nullopt;
            const double side = em() * scale * 0.8;
            if (swatch)
                drawSwatch(painter, {cell.left() + 2, cell.center().y() - side / 2, side, side},
                           toQColor(*swatch), theme);
            const QColor ink = !event || event->step > moment.cursor.step ? theme.muted
                               : column == HistoryTable::Reason && event->outcome != Outcome::Pass
                                   ? theme.rejected
                                   : theme.text;
            drawLabel(painter, {cell.left() + 2 + (swatch ? side * 1.35 : 0), cell.top(), 0, pitch},
                      Qt::AlignVCenter, event ? table.text(*event, column) : table.heading(column), ink,
                      scaledFont(scale));
        }
    }
}

} // namespace

void paintListing(QPainter &painter, const QRectF &box, const QStringList &lines, qsizetype current,
                  const Theme &theme)
{
    const std::vector<Row> rows = rowsOf(lines, box.width());
    const double pitch = std::clamp(box.height() / static_cast<double>(std::max<std::size_t>(rows.size(), 1)),
                                    em() * 0.8, em() * 1.6);
    double widest = 1;
    for (const Row &row : rows)
        widest = std::max(widest, row.width());
    const double scale = std::min({0.95, pitch / em() / 1.15, box.width() / widest});
    const auto [first, end] =
        windowOn(std::ssize(rows), std::ranges::lower_bound(rows, current, {}, &Row::line) - rows.begin(),
                 box.height() / pitch);
    for (qsizetype index = first; index < end; ++index) {
        const Row &row = rows[index];
        const QRectF strip(box.left(), box.top() + static_cast<double>(index - first) * pitch, box.width(),
                           pitch);
        if (row.line == current)
            painter.fillRect(strip, mixed(theme.panel, theme.cursor, 0.25));
        if (row.line == current && (index == 0 || rows[index - 1].line != current))
            drawLabel(painter, strip, Qt::AlignVCenter, "▶", theme.text, scaledFont(scale * 0.8));
        drawFitted(painter, strip.adjusted(em() * scale * row.indent, 0, 0, 0), Qt::AlignVCenter, row.text,
                   theme.text, scale);
    }
}

void paintHistory(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                  const QString &label, const Theme &theme)
{
    const QString summary = !moment.selected ? Paint::tr("No pixel is selected.")
                                             : label + (moment.witness ? pixelSummary(lesson, moment) : "…");
    double scale = 0.95;
    while (scale > 0.6 && heightOf(summary, scaledFont(scale), box.width()) > box.height() * 0.45)
        scale -= 0.05;
    drawLabel(painter, box, Qt::TextWordWrap, summary, theme.text, scaledFont(scale));
    if (moment.selected)
        paintTable(painter,
                   box.adjusted(0, heightOf(summary, scaledFont(scale), box.width()) + em() * 0.2, 0, 0),
                   lesson, moment, theme);
}

void paintFindings(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                   const Theme &theme)
{
    if (!moment.findings)
        return;
    QStringList lines{findingsSummary(*moment.findings)};
    for (const Finding &finding : moment.findings->list)
        lines << findingHeading(finding) + ": " + causeText(lesson, finding, moment.cursor.frame) + u' ' +
                     mendText(lesson, finding);
    const auto fits = [&](double scale) {
        return heightOf(lines.join(u'\n'), scaledFont(scale), box.width()) <= box.height();
    };
    double scale = 0.95;
    while (scale > 0.6 && !fits(scale))
        scale -= 0.05;
    while (lines.size() > 2 && !fits(scale))
        lines.removeLast();
    drawLabel(painter, box, Qt::TextWordWrap, lines.join(u'\n'), theme.text, scaledFont(scale));
}

} // namespace zstep
