// A pixel's history as rows of text and colour swatches.
#pragma once

#include "History.h"
#include "Lesson.h"
#include "Wording.h"

namespace zstep {

class HistoryTable
{
public:
    enum Column { What, Before, Incoming, After, Reason, ColumnCount };

    /// An event, or a triangle that would have covered the pixel.
    struct Row : PixelEvent {
        std::optional<Loss> loss;
    };

    /// Of the selected pixel. The moment's frame must outlive it.
    HistoryTable(const Lesson &lesson, const Moment &moment);

    const std::vector<Row> &rows() const { return m_rows; }
    /// The place of the last row at or before this step, or -1.
    qsizetype latest(std::int64_t step) const;

    /// The first is empty, since it is the pixel's name.
    static QStringList headings();
    QString heading(int column) const;
    QString text(const Row &event, int column) const;
    static std::optional<Rgb> swatch(const Row &event, int column);

private:
    const Lesson &m_lesson;
    const Frame &m_frame;
    Pixel m_pixel;
    DepthPrinter m_print;
    std::vector<Row> m_rows;
};

} // namespace zstep
