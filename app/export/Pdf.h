// A PDF file that is drawn on like the screen, 96 pixels to the inch.
#pragma once

#include <QPainter>
#include <QPdfWriter>

namespace zstep {

class Pdf
{
public:
    Pdf(QIODevice &file, const QString &title, const QPageSize &size) : m_writer(&file)
    {
        m_writer.setTitle(title);
        m_writer.setCreator("zstep");
        m_writer.setResolution(96);
        m_writer.setPageLayout({size, QPageLayout::Portrait, {}});
        m_painter.begin(&m_writer);
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    }

    QPainter &painter() { return m_painter; }
    QRectF page() const { return QRect(0, 0, m_writer.width(), m_writer.height()); }
    /// Goes before each page, the first one too.
    void beginPage()
    {
        if (std::exchange(m_begun, true))
            m_writer.newPage();
    }
    bool end() { return m_painter.end(); }

private:
    QPdfWriter m_writer;
    QPainter m_painter;
    bool m_begun = false;
};

} // namespace zstep
