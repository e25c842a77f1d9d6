#include "Theme.h"

#include <QFontInfo>
#include <QGuiApplication>

namespace zstep {

const Theme &Theme::of(bool dark)
{
    static const Theme light{0xeef0f4, 0xffffff, 0xf1f4f9, 0xd5dae3, 0x1b2230,
                             0x586174, 0x1565c0, 0xffffff, 0xb34700, 0xffb000};
    static const Theme night{0x14171d, 0x1f242d, 0x2a303b, 0x414a5a, 0xe8ebf1,
                             0xa5aec0, 0x7ab6ff, 0x10151d, 0xffa262, 0xffb000};
    return dark ? night : light;
}

double em()
{
    return QFontInfo(QGuiApplication::font()).pixelSize();
}

QFont scaledFont(double scale, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(em() * scale))));
    font.setBold(bold);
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
Color fromQColor(const QColor &color)
{
    return {color.redF(), color.greenF(), color.blueF(), 1};
}

QColor mixed(const QColor &from, const QColor &to, double amount)
{
    const auto mix = [&](int a, int b) { return static_cast<int>(std::lround(std::lerp(a, b, amount))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor &background)
{
    // White and black have the same contrast on a luminance of 0.179.
    const auto linear = [](float channel) { return std::pow(channel, 2.2); };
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

} // namespace zstep
