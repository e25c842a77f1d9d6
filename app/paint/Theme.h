// The colours and type that every drawing uses.
#pragma once

#include "Card.h"

#include "ViewSettings.h"
#include <QColor>
#include <QFont>
#include <QPainter>

namespace zstep {

struct Theme {
    QColor window;
    QColor panel;
    QColor inset; ///< A box within a panel, and a cleared cell.
    QColor border;
    QColor edge; ///< Of a control that has no text to be known by.
    QColor text;
    QColor muted;
    QColor accent; ///< Links, and fragments that passed.
    QColor onAccent;
    QColor rejected;
    QColor cursor;

    static const Theme &of(Look look);
    QColor colorOf(Tone tone) const
    {
        return tone == Tone::Passed ? accent : tone == Tone::Rejected ? rejected : muted;
    }
};

/// The translation context of the drawings.
struct Paint {
    Q_DECLARE_TR_FUNCTIONS(Paint)
};

/// Sets the application's font: the system's, and after it those for the installed language. It must be
/// called before anything is drawn.
void useFont(int pixelSize);

/// Fonts to fall back on after those, from the next useFont().
QStringList &spareFonts();

/// While it lives, drawings on this thread use this size in place of the application's.
class TextSize
{
public:
    explicit TextSize(double pixels);
    ~TextSize();
    Q_DISABLE_COPY_MOVE(TextSize)

    /// For a platform whose jobs take turns on one thread: puts this size in force, and returns the one that
    /// was.
    static int exchange(int pixels);

private:
    int m_before;
};

/// The application's font, this many times as large.
QFont scaledFont(double scale, bool bold = false);
/// The height of the application's font. Drawings measure themselves in it, so they follow the text size.
double em();

QColor toQColor(Rgb rgb);
QColor toQColor(const Color &color);

/// `amount` of the way from one to the other.
QColor mixed(const QColor &from, const QColor &to, double amount);
/// Black or white, whichever reads better on this.
QColor inkOn(const QColor &background);

void drawLabel(QPainter &painter, const QRectF &box, int flags, const QString &text, const QColor &color,
               const QFont &font);
double widthOf(const QString &text, const QFont &font);
double heightOf(const QString &text, const QFont &font, double width);
/// At this scale, or as much smaller as it takes to fit on one line, within reason.
QFont fittedFont(const QString &text, double width, double scale, bool bold = false);
/// One line in a fitted font. What still does not fit is left out.
void drawFitted(QPainter &painter, const QRectF &box, int flags, const QString &text, const QColor &color,
                double scale, bool bold = false);
void drawSwatch(QPainter &painter, const QRectF &box, const QColor &color, const Theme &theme);
void drawCross(QPainter &painter, const QPointF &centre, double reach, const QPen &pen);
/// Light lines with a dark rim, which show on any colour.
void paintHaloed(QPainter &painter, const QList<QLineF> &lines, const QPen &pen);

} // namespace zstep
