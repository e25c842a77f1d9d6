#include "ListingPainter.h"

#include "HistoryTable.h"
#include "PixelStory.h"

#include <QPainter>

#include <numeric>

namespace zstep {
namespace {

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
    const auto &events = moment.selected->events;
    const HistoryTable table(lesson, *moment.frame, *moment.selected);
    const PixelEvent *latest = moment.selected->latest(moment.cursor.step);
    const double pitch =
        std::clamp(box.height() / static_cast<double>(events.size() + 1), em() * 0.85, em() * 1.5);
    const auto [first, end] =
        windowOn(std::ssize(events), latest ? latest - events.data() : 0, box.height() / pitch - 1);

    std::array<double, HistoryTable::ColumnCount> widths{};
    for (int column = 0; column < HistoryTable::ColumnCount; ++column) {
        widths[column] = widthOf(table.heading(column), scaledFont(1)) + em() * 0.7;
        for (qsizetype row = first; row < end; ++row)
            widths[column] =
                std::max(widths[column], widthOf(table.text(events[row], column), scaledFont(1)) +
                                             em() * (HistoryTable::swatch(events[row], column) ? 1.8 : 0.7));
    }
    const double stretch = box.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    const double scale = std::min({0.92, stretch, pitch / em() / 1.2});

    for (qsizetype row = first - 1; row < end; ++row) {
        const PixelEvent *event = row < first ? nullptr : &events[row];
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
    const auto indentOf = [](const QString &line) {
        return 1 + 0.45 * static_cast<double>(line.size() - line.trimmed().size());
    };
    const double pitch = std::clamp(box.height() / static_cast<double>(std::max(lines.size(), qsizetype{1})),
                                    em() * 0.65, em() * 1.6);
    double widest = 1;
    for (const QString &line : lines)
        widest = std::max(widest, widthOf(line.trimmed(), scaledFont(1)) + em() * (indentOf(line) + 0.6));
    const double scale = std::min({0.95, pitch / em() / 1.15, std::max(box.width() / widest, 0.6)});
    const auto [first, end] = windowOn(lines.size(), current, box.height() / pitch);
    for (qsizetype index = first; index < end; ++index) {
        const QRectF row(box.left(), box.top() + static_cast<double>(index - first) * pitch, box.width(),
                         pitch);
        if (index == current) {
            painter.fillRect(row, mixed(theme.panel, theme.cursor, 0.25));
            drawLabel(painter, row, Qt::AlignVCenter, "▶", theme.text, scaledFont(scale * 0.85));
        }
        drawFitted(painter, row.adjusted(em() * scale * indentOf(lines[index]), 0, 0, 0), Qt::AlignVCenter,
                   lines[index].trimmed(), theme.text, scale);
    }
}

void paintHistory(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                  const QString &label, const Theme &theme)
{
    const QString summary =
        !moment.selected
            ? Paint::tr(
                  "Click a pixel to see everything that happens there, and why it ends with its colour.")
            : label + (moment.diagnosis ? pixelSummary(lesson, moment) : "…");
    double scale = 0.95;
    while (scale > 0.6 && heightOf(summary, scaledFont(scale), box.width()) > box.height() * 0.45)
        scale -= 0.05;
    drawLabel(painter, box, Qt::TextWordWrap, summary, theme.text, scaledFont(scale));
    if (moment.selected)
        paintTable(painter,
                   box.adjusted(0, heightOf(summary, scaledFont(scale), box.width()) + em() * 0.2, 0, 0),
                   lesson, moment, theme);
}

} // namespace zstep
