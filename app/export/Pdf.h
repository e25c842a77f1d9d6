// A PDF file that is drawn on like the screen, 96 pixels to the inch.
#pragma once

#include <QPainter>
#include <QPdfWriter>

namespace zstep {

class Pdf
{
public:
    Pdf(QIODevice &file, const QString &title, const QPageSize &size, bool isKey = false) : m_writer(&file)
    {
        m_writer.setTitle(title);
        m_writer.setCreator(isKey ? "zstep" : "zstep handout");
        m_writer.setResolution(96);
        m_writer.setPageLayout({size, QPageLayout::Portrait, {}});
        m_painter.begin(&m_writer);
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    }

    /// A program that saves notes into a PDF adds a second ending to it, or names itself as the producer.
    static bool isOwnKey(const QByteArray &bytes)
    {
        const QByteArray head = bytes.left(4096).replace('\0', QByteArray());
        return head.contains("/Creator (\xfe\xffzstep)") && head.contains("/Producer (\xfe\xffQt ") &&
               bytes.contains("/MediaBox [0 0 595") && bytes.count("%%EOF") == 1;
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
