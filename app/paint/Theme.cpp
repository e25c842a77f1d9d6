#include "Theme.h"

#include "Language.h"
#include <QFontInfo>
#include <QGuiApplication>
#include <QPalette>

namespace zstep {

namespace {

thread_local int ownTextSize = 0;

} // namespace

const Theme &Theme::of(Look look)
{
    static const Theme light{0xeef0f4, 0xffffff, 0xf1f4f9, 0xd5dae3, 0x7f8899, 0x1b2230,
                             0x586174, 0x1565c0, 0xffffff, 0xb34700, 0xffb000};
    static const Theme dark{0x14171d, 0x1f242d, 0x2a303b, 0x414a5a, 0x7f8899, 0xe8ebf1,
                            0xa5aec0, 0x7ab6ff, 0x10151d, 0xffa262, 0xffb000};
    static const Theme contrast{0xe9ebef, 0xffffff, 0xf0f2f6, 0x9aa1ad, 0x3d4452, Qt::black,
                                0x2b313c, 0x00459e, 0xffffff, 0x8f3000, 0xffb000};
    if (look == Look::System) {
        // Asked once, before the application's palette is replaced by a theme's.
        static const bool systemIsDark = QGuiApplication::palette().window().color().lightness() < 128;
        return systemIsDark ? dark : light;
    }
    return look == Look::Dark ? dark : look == Look::Light ? light : contrast;
}

void useFont(int pixelSize)
{
    static const QFont system = QGuiApplication::font();
    QFont font = system;
    font.setFamilies(QStringList{QFontInfo(system).family()} + languageFonts() + spareFonts());
    font.setPixelSize(pixelSize);
    QGuiApplication::setFont(font);
}

QStringList &spareFonts()
{
    static QStringList families;
    return families;
}

int TextSize::exchange(int pixels)
{
    return std::exchange(ownTextSize, pixels);
}

TextSize::TextSize(double pixels)
    : m_before(std::exchange(ownTextSize, std::max(static_cast<int>(pixels), 1)))
{
}

TextSize::~TextSize()
{
    ownTextSize = m_before;
}

double em()
{
    return ownTextSize > 0 ? ownTextSize : QGuiApplication::font().pixelSize();
}

QFont scaledFont(double scale, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(em() * scale))));
    font.setBold(bold);
    if (ownTextSize > 0)
        font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor toQColor(Rgb rgb)
{
    return QColor::fromRgb(static_cast<QRgb>(rgb));
}
QColor toQColor(const Color &color)
{
    return QColor::fromRgbF(color.r, color.g, color.b);
}
QColor mixed(const QColor &from, const QColor &to, double amount)
{
    const auto mix = [&](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, amount))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor &background)
{
    // White and black have the same contrast on a luminance of 0.179.
    const auto linear = [](float channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const double luminance = 0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    return luminance > 0.179 ? Qt::black : Qt::white;
}

void drawLabel(QPainter &painter, const QRectF &box, int flags, const QString &text, const QColor &color,
               const QFont &font)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, flags | Qt::TextDontClip, text);
}

void drawSwatch(QPainter &painter, const QRectF &box, const QColor &color, const Theme &theme)
{
    painter.setPen(QPen(mixed(color, theme.text, 0.3), 1));
    painter.setBrush(color);
    painter.drawRoundedRect(box, 2.5, 2.5);
    painter.setBrush(Qt::NoBrush);
}

void drawCross(QPainter &painter, const QPointF &centre, double reach, const QPen &pen)
{
    painter.setPen(pen);
    painter.drawLine(centre + QPointF(-reach, -reach), centre + QPointF(reach, reach));
    painter.drawLine(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach));
}

void paintHaloed(QPainter &painter, const QList<QLineF> &lines, const QPen &pen)
{
    for (const QPen &each : {QPen(QColor(0, 0, 0, 200), pen.widthF() + std::min(pen.widthF() * 1.4, 2.4),
                                  Qt::SolidLine, Qt::RoundCap),
                             pen}) {
        painter.setPen(each);
        painter.drawLines(lines);
    }
}

double widthOf(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

double heightOf(const QString &text, const QFont &font, double width)
{
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e6), Qt::TextWordWrap, text).height();
}

QFont fittedFont(const QString &text, double width, double scale, bool bold)
{
    constexpr double least = 0.62;
    while (scale > least && widthOf(text, scaledFont(scale, bold)) > width)
        scale -= 0.04;
    return scaledFont(scale, bold);
}

void drawFitted(QPainter &painter, const QRectF &box, int flags, const QString &text, const QColor &color,
                double scale, bool bold)
{
    const QFont font = fittedFont(text, box.width(), scale, bold);
    drawLabel(painter, box, flags, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1),
              color, font);
}

} // namespace zstep
