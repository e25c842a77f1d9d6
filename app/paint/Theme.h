// The colours and type that every drawing uses.
#pragma once

#include "Card.h"

#include <QColor>
#include <QFont>
#include <QPainter>

namespace zstep {

struct Theme {
    QColor window;
    QColor panel;
    QColor inset; ///< A box within a panel, and a cleared cell.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent; ///< Links, and fragments that passed.
    QColor onAccent;
    QColor rejected;
    QColor cursor;

    static const Theme &of(bool dark);
    QColor colorOf(Tone tone) const
    {
        return tone == Tone::Passed ? accent : tone == Tone::Rejected ? rejected : muted;
    }
};

/// The translation context of the drawings.
struct Paint {
    Q_DECLARE_TR_FUNCTIONS(Paint)
};

/// The application's font, this many times as large.
QFont scaledFont(double scale, bool bold = false);
/// The height of the application's font. Drawings measure themselves in it, so they follow the text size.
double em();

QColor toQColor(Rgb rgb);
QColor toQColor(const Color &color);
Color fromQColor(const QColor &color);
/// `amount` of the way from one to the other.
QColor mixed(const QColor &from, const QColor &to, double amount);
/// Black or white, whichever reads better on this.
QColor inkOn(const QColor &background);

void drawLabel(QPainter &painter, const QRectF &box, int flags, const QString &text, const QColor &color,
               const QFont &font);
void drawSwatch(QPainter &painter, const QRectF &box, const QColor &color, const Theme &theme);
void drawCross(QPainter &painter, const QPointF &centre, double reach, const QPen &pen);

} // namespace zstep
