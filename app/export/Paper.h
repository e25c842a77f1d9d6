// Sheets of A4 that are filled from the top, each under the same heading.
#pragma once

#include "Pdf.h"
#include "Theme.h"

namespace zstep {

class Paper
{
public:
    Paper(QIODevice &file, const QString &title, bool key);

    /// `caption` stands beside the title, on this page and those that it runs on to.
    void beginPage(const QString &caption);
    /// The next strip of this height, on a new page if need be.
    QRectF take(double height);
    /// Whether a heading and the lines under it might be parted.
    bool isNearlyFull() const { return m_top + em() * 9 > m_room.bottom(); }
    /// Begins a new page if this one is nearly full.
    Paper &withRoom();

    const QRectF &room() const { return m_room; }
    QPainter &painter() { return m_pdf.painter(); }
    bool end() { return m_pdf.end(); }

private:
    Pdf m_pdf;
    QString m_title;
    QString m_caption;
    QRectF m_room;
    double m_top = 0;
};

} // namespace zstep
