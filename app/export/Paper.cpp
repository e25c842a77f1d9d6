#include "Paper.h"

namespace zstep {

Paper::Paper(QIODevice &file, const QString &title, bool key)
    : m_pdf(file, title, QPageSize(QPageSize::A4), key), m_title(title)
{
    // The foot is left free, so that it also prints on Letter.
    constexpr double margin = 52;
    m_room = m_pdf.page().adjusted(margin, margin * 0.75, -margin, -margin * 1.3);
}

void Paper::beginPage(const QString &caption)
{
    m_caption = caption;
    m_pdf.beginPage();
    const QRectF header(m_room.topLeft(), QSizeF(m_room.width(), em() * 1.8));
    drawFitted(painter(), header.adjusted(0, 0, -widthOf(caption, scaledFont(1)) - em(), 0), Qt::AlignVCenter,
               m_title, Qt::black, 1.3, true);
    drawLabel(painter(), header, Qt::AlignVCenter | Qt::AlignRight, caption, Qt::black, scaledFont(1));
    painter().fillRect(QRectF(header.left(), header.bottom() + 2, header.width(), 1), Qt::black);
    m_top = header.bottom() + em();
}

QRectF Paper::take(double height)
{
    if (m_top + height > m_room.bottom())
        beginPage(QString(m_caption));
    return {m_room.left(), std::exchange(m_top, m_top + height), m_room.width(), height};
}

Paper &Paper::withRoom()
{
    if (isNearlyFull())
        beginPage(QString(m_caption));
    return *this;
}

} // namespace zstep
