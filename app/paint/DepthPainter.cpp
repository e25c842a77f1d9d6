#include "DepthPainter.h"

#include "ColorScale.h"

#include <QHash>
#include <QStaticText>
#include <map>

namespace zstep {
namespace {

QString cellText(double value, int figures)
{
    const double power = std::pow(10, figures);
    return decimal(std::abs(value) < 1 && figures <= 3 ? std::round(value * power) / power : value, figures);
}

/// On a narrow scale, too few figures would put every cell outside it.
int leastFiguresOn(const DepthScale &scale)
{
    constexpr int roughFigures = 3;
    const int needed = figuresFor(scale.nearEnd(), scale.farEnd());
    return needed > roughFigures ? needed - 1 : 2;
}

QColor cellColor(DepthKey key, const Moment &moment, const DepthScale &scale, const Theme &theme)
{
    return key == moment.clearedKey ? clearedColor(theme) : toQColor(heatColor(scale.positionOf(key)));
}

} // namespace

double cellForNumbers(const Moment &moment, const DepthScale &scale, int size)
{
    const Region canvas = moment.scene().canvas.region();
    std::set<DepthKey> keys;
    for (const Framebuffer *buffers : {&moment.buffers(), &moment.facts->finished->end->buffers})
        for (int y = 0; y < canvas.bottom; ++y)
            keys.insert(buffers->row(Layer::Depth, y), buffers->row(Layer::Depth, y) + canvas.right);
    keys.erase(moment.clearedKey);
    QFont font = scaledFont(1);
    font.setPixelSize(size);
    double widest = widthOf("0.0", font);
    for (const DepthKey key : keys)
        widest = std::max(widest, widthOf(cellText(scale.valueOf(key), leastFiguresOn(scale)), font));
    return std::ceil(widest + size * 0.3) + 1;
}

void paintDepthNumbers(QPainter &painter, const Grid &grid, const Moment &moment, const DepthScale &scale,
                       int leastSize, const Theme &theme)
{
    const int smallestType = std::max(leastSize, 8);
    constexpr int mostCells = 1500;
    if (grid.cell() < std::max(16, smallestType) ||
        grid.visible().width() * grid.visible().height() > mostCells)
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
            text = cellText(scale.valueOf(key), figures);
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
    const double size = std::min(grid.cell() * 0.42, em() * 1.3);
    const int wanted = grid.cell() < em() * 3.5 ? 2 : static_cast<int>(std::min(grid.cell() / em(), 7.0));
    const int least = leastFiguresOn(scale);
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
        // A number cut by the view's edge would be another number.
        QRectF digits(0, 0, text.size().width(), font.pixelSize() * 0.9);
        digits.moveCenter(grid.rectOf(pixel).center() + QPointF(0.5, 0));
        if (!grid.frame().adjusted(-1, -1, 1, 1).contains(digits))
            return;
        const QColor under = cellColor(key, moment, scale, theme);
        painter.fillRect(digits.toRect(), under);
        painter.setPen(key == moment.clearedKey ? theme.muted : inkOn(under));
        painter.drawStaticText(QPointF(digits.left(), digits.center().y() - text.size().height() / 2), text);
    });
}

DepthScale::DepthScale(const Sight &sight, const ViewSettings &settings, const Moment *side)
    : m_format((side ? *side : sight.moment).scene().canvas.format),
      m_projection(viewpointOf(*(side ? *side : sight.moment).frame)),
      m_asDistance(settings.depthAs == DepthReading::Distance)
{
    const Moment &moment = side ? *side : sight.moment;
    double low = valueOfDepth(m_projection.depthAt(m_projection.nearPlane));
    double high = valueOfDepth(m_projection.depthAt(m_projection.farPlane));
    const bool nearIsLow =
        m_asDistance && moment.scene().camera ? true : moment.scene().nearer() == Nearer::Smaller;
    const auto &written = moment.facts->depthRange;
    // The fitted ends are depths of the finished frame, which a question may be asking for. The scale then
    // stays unfitted once it is answered.
    const auto isAnEnd = [&](const Reading &reading) {
        const double *asked = std::get_if<double>(&reading.value);
        return asked && written &&
               (toKey(m_format, *asked) == written->first || toKey(m_format, *asked) == written->second);
    };
    const bool mayFit = !sight.question || std::ranges::none_of(sight.question->readings(), isAnEnd);
    if (settings.depthRange && (*settings.depthRange)[0] != (*settings.depthRange)[1]) {
        low = (*settings.depthRange)[0];
        high = (*settings.depthRange)[1];
    } else if (written && written->first != written->second && mayFit) {
        low = valueOf(written->first);
        high = valueOf(written->second);
        // Two buffers whose depths are much alike share a scale, so that a colour means the same in both.
        // An answer may bring the second, and must not move the scale.
        const Moment *other =
            &moment == &sight.moment ? (sight.pinned ? &*sight.pinned : nullptr) : &sight.moment;
        if (const auto theirs = other ? other->facts->depthRange : std::nullopt;
            theirs && !m_asDistance && !sight.question) {
            const double from = other->scene().canvas.format.decode(theirs->first);
            const double to = other->scene().canvas.format.decode(theirs->second);
            if (std::max(high, to) - std::min(low, from) < 2 * std::min(high - low, to - from)) {
                low = std::min(low, from);
                high = std::max(high, to);
            }
        }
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
