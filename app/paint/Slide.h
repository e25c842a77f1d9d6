// A page laid out to be read from the back row: its text, and only the views that it needs.
#pragma once

#include "Layout.h"
#include "ProseDocument.h"

namespace zstep {

class Slide
{
public:
    /// Text that does not fit at its usual size is set smaller.
    Slide(const Still &still, const QRectF &box, const Theme &theme);

    /// Whether the slide was laid out for a still that says the same, and has the same views.
    bool suits(const Still &still, const QRectF &box) const;
    void paint(QPainter &painter, const Still &still) const;
    QString words() const { return m_text.plainText(); }
    /// The pixel of a buffer under a point.
    std::optional<Pixel> pixelAt(const QPointF &point, const Still &still) const;
    std::optional<Pane> paneAt(const QPointF &point) const;
    /// Empty if the slide has no such pane.
    QSize sizeOf(Pane pane) const;

private:
    void placeText(const Still &still, const QRectF &room, QRectF &rest);
    void placePanes(const Still &still, const QRectF &room);
    void placeSideBySide(const Still &still, QRectF room, bool card, double share);
    Still forReading(Still still) const;

    double m_zoom; ///< On a fine screen everything is drawn enlarged, so that lines are bold too.
    QRectF m_box;
    const Theme *m_theme;
    double m_em;
    double m_paneEm;
    QString m_signature;
    TextColumn m_text;
    QRectF m_textBox;
    std::vector<Placed> m_panels;
};

} // namespace zstep
