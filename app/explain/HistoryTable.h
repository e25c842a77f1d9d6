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

    /// Of the selected pixel. The moment's frame must outlive it.
    HistoryTable(const Lesson &lesson, const Moment &moment);

    /// The first is empty, since it is the pixel's name.
    static QStringList headings();
    QString heading(int column) const;
    QString text(const PixelEvent &event, int column) const;
    static std::optional<Rgb> swatch(const PixelEvent &event, int column);

private:
    const Lesson &m_lesson;
    const Frame &m_frame;
    Pixel m_pixel;
    DepthPrinter m_print;
};

} // namespace zstep
