#include "DepthPainter.h"

#include "ColorScale.h"

#include <QHash>
#include <QStaticText>
#include <map>

namespace zstep {
namespace {

void paintNumbers(QPainter &painter, const Grid &grid, const Moment &moment, const DepthScale &scale,
                  const Theme &theme)
{
    constexpr int smallestType = 8;
    constexpr int mostCells = 1500;
    if (grid.cell() < 2 * smallestType || grid.visible().width() * grid.visible().height() > mostCells)
        return;
    const auto keyAt = [&](Pixel pixel) { return moment.buffers().at(Layer::Depth, pixel); };
    std::map<DepthKey, QString> texts;
    grid.forEachCell([&](Pixel pixel) { texts[keyAt(pixel)]; });

    // As many figures as fit. Smaller type is better than fewer than two.
    QFont font = scaledFont(1);
    const auto fits = [&](int figures, double size) {
        font.setPixelSize(std::max(static_cast<int>(size), smallestType));
        const QFontMetricsF metrics(font);
        for (auto &[key, text] : texts) {
            const double value = scale.valueOf(key);
            text = decimal(std::abs(value) < 1 && figures <= 3
                               ? std::round(value * std::pow(10, figures)) / std::pow(10, figures)
                               : value,
                           figures);
            double width = 0;
            for (const QChar figure : text)
                width += metrics.horizontalAdvance(figure);
            if (width <= grid.cell() - 2)
                continue;
            // A far clear value may be much longer than any real depth, and need not hide them all.
            if (key != moment.clearedKey || texts.size() == 1)
                return false;
            text.clear();
        }
        return true;
    };
    const double size = std::min(grid.cell() * 0.42, em() * 1.15);
    const int wanted = grid.cell() < em() * 3.5 ? 2 : static_cast<int>(std::min(grid.cell() / em(), 7.0));
    // On a narrow scale, too few figures would put every cell outside it.
    constexpr int roughFigures = 3;
    const int needed = figuresFor(scale.nearEnd(), scale.farEnd());
    const int least = needed > roughFigures ? needed - 1 : 2;
    if (!fits(std::max(wanted, least), size) && !fits(std::max(wanted, least), size * 0.85) &&
        !fits(least, size * 0.85) && !fits(least, size * 0.7))
        return;
    // Many cells say the same, so each text is laid out once.
    QHash<QString, QStaticText> laidOut;
    painter.setFont(font);
    grid.forEachCell([&](Pixel pixel) {
        const DepthKey key = keyAt(pixel);
        QStaticText &text = laidOut[texts[key]];
        if (text.text().isEmpty()) {
            text.setText(texts[key]);
            text.prepare(painter.transform(), font);
        }
        painter.setPen(key == moment.clearedKey ? theme.muted
                                                : inkOn(toQColor(heatColor(scale.positionOf(key)))));
        painter.drawStaticText(grid.rectOf(pixel).center() +
                                   QPointF(0.5 - text.size().width() / 2, -text.size().height() / 2),
                               text);
    });
}

} // namespace

DepthScale::DepthScale(const Sight &sight, const ViewSettings &settings)
    : m_format(sight.moment.scene().canvas.format),
      m_projection(sight.moment.scene(), sight.moment.cursor.frame),
      m_asDistance(settings.depthAs == DepthReading::Distance)
{
    double low = valueOfDepth(m_projection.depthAt(m_projection.nearPlane));
    double high = valueOfDepth(m_projection.depthAt(m_projection.farPlane));
    const bool nearIsLow =
        m_asDistance && sight.moment.scene().camera ? true : sight.moment.scene().nearer() == Nearer::Smaller;
    const auto &written = sight.moment.facts->depthRange;
    // The fitted ends are depths of the finished frame, which an open question may be asking for.
    const auto isAnEnd = [&](const Reading &reading) {
        const double *asked = std::get_if<double>(&reading.value);
        return asked && written &&
               (toKey(m_format, *asked) == written->first || toKey(m_format, *asked) == written->second);
    };
    const bool mayFit = !sight.concealed || std::ranges::none_of(sight.question->readings(), isAnEnd);
    if (settings.depthRange && (*settings.depthRange)[0] != (*settings.depthRange)[1]) {
        low = (*settings.depthRange)[0];
        high = (*settings.depthRange)[1];
    } else if (written && written->first != written->second && mayFit) {
        low = valueOf(written->first);
        high = valueOf(written->second);
    }
    m_near = nearIsLow ? std::min(low, high) : std::max(low, high);
    m_far = nearIsLow ? std::max(low, high) : std::min(low, high);
}

QColor clearedColor(const Theme &theme)
{
    return theme.window.lightness() < theme.text.lightness() ? theme.border : theme.window;
}

double depthLegendWidth()
{
    return std::round(em() * 3.6);
}

void paintDepthBuffer(QPainter &painter, const Grid &grid, const Moment &moment, const DepthScale &scale,
                      const Theme &theme)
{
    const Framebuffer &buffers = moment.buffers();
    const auto cleared = static_cast<Rgb>(clearedColor(theme).rgb());
    grid.paintCells(painter, [&, &table = heatTable()](Pixel pixel) {
        const DepthKey key = buffers.row(Layer::Depth, pixel.y)[pixel.x];
        return key == moment.clearedKey ? cleared : heatColor(scale.positionOf(key), table);
    });
    QColor lines = theme.panel;
    lines.setAlpha(170);
    grid.paintLines(painter, lines);
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    paintNumbers(painter, grid, moment, scale, theme);
    painter.restore();
    const auto &draws = moment.frame->draws();
    if (!draws.empty() && grid.frame().width() > em() * 12 &&
        std::ranges::none_of(draws, &RenderState::writesDepth, &DrawCall::state)) {
        const QString note = Paint::tr("No draw writes a depth here.");
        const QRectF box = QFontMetricsF(scaledFont(0.9))
                               .boundingRect(grid.frame().adjusted(8, 0, -8, -8),
                                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, note);
        painter.fillRect(box.adjusted(-6, -2, 6, 2), theme.panel);
        drawLabel(painter, box, Qt::AlignCenter | Qt::TextWordWrap, note, theme.muted, scaledFont(0.9));
    }
}

void paintDepthLegend(QPainter &painter, const Grid &grid, const DepthScale &scale, const Theme &theme)
{
    const int figures = figuresFor(scale.nearEnd(), scale.farEnd());
    const bool cramped = grid.frame().height() < em() * 11;
    const double line = em() * 1.1;
    // Beside a tiny picture, the words go and the numbers stay.
    const bool wordless = grid.frame().height() < line * 5.4;
    const QRectF column(grid.frame().right() + 4, grid.frame().top() - (wordless ? line : 0),
                        depthLegendWidth() - 4, grid.frame().height() + (wordless ? 2 * line : 0));
    const QRectF bar(column.center().x() - em() * 0.45, column.top() + 2 * line + 3, em() * 0.9,
                     std::max(column.height() - (cramped ? 4.4 : 6.6) * line, 1.0));
    QLinearGradient gradient(bar.topLeft(), bar.bottomLeft());
    for (int stop = 0; stop <= 10; ++stop)
        gradient.setColorAt(stop / 10.0, toQColor(heatColor(stop / 10.0)));
    painter.fillRect(bar, gradient);

    const auto label = [&](double top, const QString &text, const QColor &color) {
        const double width = QFontMetricsF(scaledFont(0.8)).horizontalAdvance(text);
        drawLabel(painter, {column.left(), top, column.width(), line}, Qt::AlignCenter, text, color,
                  scaledFont(0.8 * std::min(1.0, column.width() / width)));
    };

    label(column.top() + line, decimal(scale.nearEnd(), figures), theme.text);
    label(bar.bottom() + 2, decimal(scale.farEnd(), figures), theme.text);
    if (wordless)
        return;
    label(column.top(), Paint::tr("near"), theme.muted);
    label(bar.bottom() + 2 + line, Paint::tr("far"), theme.muted);
    if (cramped)
        return;
    drawSwatch(painter, {bar.left(), bar.bottom() + 2.6 * line, bar.width(), bar.width() * 0.9},
               clearedColor(theme), theme);
    label(bar.bottom() + 3.4 * line, Paint::tr("cleared"), theme.muted);
}

} // namespace zstep
