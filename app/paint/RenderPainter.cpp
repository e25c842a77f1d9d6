#include "RenderPainter.h"

#include "ColorScale.h"
#include "Marks.h"

namespace zstep {
namespace {

constexpr Rgb warning = 0xff3fd0;
/// The least count of each colour.
constexpr std::array countLevels{1, 2, 3, 4, 6, 10, 16};

const QColor gridLines(128, 128, 128, 70);

bool cellsHoldShapes(const Grid &grid)
{
    return grid.cell() >= std::min(em() * 0.8, 11.0);
}

Rgb countColor(int count)
{
    static const auto table = [] {
        std::array<Rgb, countLevels.back() + 1> colors{};
        for (int each = 1; each < std::ssize(colors); ++each)
            colors[each] = heatColor(
                1 - static_cast<double>(std::ranges::upper_bound(countLevels, each) - countLevels.begin()) /
                        countLevels.size());
        return colors;
    }();
    return table[std::min(count, countLevels.back())];
}

/// Neighbouring ids get very different hues and lightnesses.
Rgb ownerColor(int id)
{
    static const auto table = [] {
        std::array<Rgb, 61> colors{};
        for (int i = 0; i < std::ssize(colors); ++i)
            colors[i] =
                static_cast<Rgb>(QColor::fromHsl(i * 137 % 360, 150, 90 + i % 3 * 50).rgb() & 0xffffff);
        return colors;
    }();
    return id == 0 ? 0 : table[id % table.size()];
}

bool looksLikeWarning(Rgb color)
{
    return channelOf(color, 0) > 170 && channelOf(color, 1) < 150 && channelOf(color, 2) > 120;
}

/// Diagonal stripes about as wide on screen at any zoom.
class Stripes
{
public:
    explicit Stripes(const Grid &grid) : m_width(std::max(1, static_cast<int>(3 / grid.cell()))) {}
    Rgb operator()(Pixel pixel, Rgb under) const
    {
        return (pixel.x + pixel.y) / m_width % 2 == 0 ? warning : looksLikeWarning(under) ? 0 : under;
    }

private:
    int m_width;
};

std::optional<Layer> countedLayer(Overlay overlay)
{
    if (overlay == Overlay::Complexity || overlay == Overlay::Overdraw)
        return overlay == Overlay::Complexity ? Layer::Tests : Layer::Writes;
    return overlay == Overlay::StencilValues ? std::optional(Layer::Stencil) : std::nullopt;
}

/// Whether the overlay flags this pixel: its latest fragment was rejected, or it ends up wrong.
bool flagged(const Moment &moment, Overlay overlay, Pixel pixel)
{
    if (overlay == Overlay::Outcomes)
        return moment.buffers().at(Layer::LastOutcome, pixel) > 1;
    return overlay == Overlay::Wrong && moment.truth &&
           colorsDiffer(moment.truth->at(pixel),
                        moment.facts->finished->end->buffers.at(moment.facts->picture, pixel));
}

void paintOutcomeShape(QPainter &painter, const QPointF &centre, double reach, Outcome outcome,
                       const QColor &ink)
{
    const QPen pen(ink, 1.5);
    painter.setPen(pen);
    if (outcome == Outcome::DepthFail)
        drawCross(painter, centre, reach, pen);
    else if (outcome == Outcome::StencilFail)
        painter.drawRect(QRectF(centre - QPointF(reach, reach), centre + QPointF(reach, reach)));
    else if (outcome == Outcome::AlphaFail)
        painter.drawEllipse(centre, reach, reach);
    else if (outcome == Outcome::HorizonFail)
        painter.drawLine(centre - QPointF(reach, 0), centre + QPointF(reach, 0));
    else
        painter.fillRect(QRectF(centre - QPointF(1, 1), QSizeF(2.5, 2.5)), ink);
}

void paintShapes(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay,
                 const auto &colorAt)
{
    const Framebuffer &buffers = moment.buffers();
    const QFont font = scaledFont(std::min(grid.cell() * 0.55 / em(), 1.1), overlay == Overlay::Wrong);
    grid.forEachCell([&](Pixel pixel) {
        const auto write = [&](const QString &text) {
            QRectF digits(0, 0, widthOf(text, font), font.pixelSize() * 0.9);
            digits.moveCenter(grid.rectOf(pixel).center());
            painter.fillRect(digits.toRect(), toQColor(colorAt(pixel)));
            drawLabel(painter, grid.rectOf(pixel), Qt::AlignCenter, text, inkOn(toQColor(colorAt(pixel))),
                      font);
        };
        if (const auto layer = countedLayer(overlay); layer && buffers.at(*layer, pixel) > 0)
            write(QString::number(buffers.at(*layer, pixel)));
        else if (overlay == Overlay::Wrong && flagged(moment, overlay, pixel))
            write("≠");
        else if (const int code = buffers.at(Layer::LastOutcome, pixel);
                 overlay == Overlay::Outcomes && code > 0)
            paintOutcomeShape(painter, grid.rectOf(pixel).center() + QPointF(0.5, 0.5), grid.cell() * 0.16,
                              static_cast<Outcome>(code - 1), inkOn(toQColor(colorAt(pixel))));
        if (overlay != Overlay::Owners)
            return;
        // A wall between pixels that different triangles own.
        const QRectF cell = grid.rectOf(pixel);
        const int owner = buffers.at(Layer::Owner, pixel);
        if (pixel.x > 0 && buffers.at(Layer::Owner, {pixel.x - 1, pixel.y}) != owner)
            painter.fillRect(QRectF(cell.left() - 0.5, cell.top(), 2, cell.height() + 1), Qt::white);
        if (pixel.y > 0 && buffers.at(Layer::Owner, {pixel.x, pixel.y - 1}) != owner)
            painter.fillRect(QRectF(cell.left(), cell.top() - 0.5, cell.width() + 1, 2), Qt::white);
        if (owner > 0 && grid.cell() >= em() * 1.5 && moment.frame->primitiveCount() < 100) {
            const PrimitiveRef primitive = moment.frame->primitiveWithId(owner - 1);
            write(QString::fromStdString(moment.frame->draws()[primitive.draw].name).left(1) +
                  QString::number(primitive.index));
        }
    });
}

/// Returns where it ends.
double paintLegendLine(QPainter &painter, const QRectF &box, const Moment &moment, Overlay overlay,
                       const Theme &theme, bool largeCells)
{

    const QFont font = scaledFont(0.85);
    double x = box.left();
    const auto text = [&](const QString &words) {
        drawLabel(painter, {x, box.top(), 0, box.height()}, Qt::AlignVCenter, words, theme.muted, font);
        x += widthOf(words, font) + em() * 0.7;
    };
    const auto nextKey = [&] {
        x += em() * 1.2;
        return QRectF(x - em() * 1.2, box.center().y() - em() / 2, em(), em());
    };
    const auto stripesKey = [&] {
        const QRectF key = nextKey();
        painter.fillRect(key, Qt::black);
        painter.fillRect(key, QBrush(toQColor(warning), Qt::Dense4Pattern));
    };
    if (countedLayer(overlay)) {
        text(overlay == Overlay::Complexity ? Paint::tr("Fragments tested:")
             : overlay == Overlay::Overdraw ? Paint::tr("Colours written:")
                                            : Paint::tr("Stencil value:"));
        for (const int count : countLevels) {
            const QRectF key(x, box.center().y() - em() * 0.55, em() * 1.65, em() * 1.1);
            x += key.width();
            painter.fillRect(key, toQColor(countColor(count)));
            drawLabel(painter, key, Qt::AlignCenter,
                      QString::number(count) + (countColor(count + 1) == countColor(count) ? "+" : ""),
                      inkOn(toQColor(countColor(count))), font);
        }
    } else if (overlay == Overlay::Outcomes && !largeCells) {
        stripesKey();
        text(Paint::tr("the latest fragment here was rejected"));
    } else if (overlay == Overlay::Outcomes) {
        const auto used = [&](const auto &holds) {
            return std::ranges::any_of(moment.frame->draws(), holds, &DrawCall::state);
        };
        const std::array possible{true, true,
                                  used([](const RenderState &s) { return s.stencil.has_value(); }),
                                  used([](const RenderState &s) { return s.alphaTest > 0; }),
                                  used([](const RenderState &s) { return s.horizon; })};
        for (std::size_t outcome = 0; outcome < possible.size(); ++outcome) {
            if (possible[outcome]) {
                paintOutcomeShape(painter, nextKey().center(), em() * 0.28, static_cast<Outcome>(outcome),
                                  theme.text);
                text(outcomeName(static_cast<Outcome>(outcome)));
            }
        }
    } else if (overlay == Overlay::Wrong) {
        largeCells ? drawLabel(painter, nextKey(), Qt::AlignCenter, "≠", theme.text, font) : stripesKey();
        text(moment.truth ? Paint::tr("wrong in the finished frame: %1").arg(wholeNumber(moment.wrongPixels))
                          : Paint::tr("working out the true picture…"));
    } else {
        text(overlay == Overlay::Owners ? Paint::tr("One patch for each triangle that wrote last.")
                                        : Paint::tr("White lines: the edges of the triangles."));
    }
    return x - em() * 0.7;
}

/// An overlay's colour for a pixel.
auto overlayColors(const Grid &grid, const Moment &moment, Overlay overlay)
{
    return [&moment, &buffers = moment.buffers(), overlay, stripes = Stripes(grid),
            shapes = cellsHoldShapes(grid), counted = countedLayer(overlay)](Pixel pixel) {
        const Rgb own = buffers.at(Layer::Render, pixel);
        if (counted)
            return overlay == Overlay::StencilValues && buffers.at(*counted, pixel) == 0
                       ? own
                       : countColor(buffers.at(*counted, pixel));
        if (overlay == Overlay::Owners)
            return ownerColor(buffers.at(Layer::Owner, pixel));
        if (overlay == Overlay::Wireframe)
            return moment.wireframe && moment.wireframe->at(pixel) != 0 ? 0xffffff
                                                                        : own - ((own >> 2) & 0x3f3f3f);
        return !shapes && flagged(moment, overlay, pixel) ? stripes(pixel, own) : own;
    };
}

} // namespace

void paintColors(QPainter &painter, const Grid &grid, const Framebuffer &buffers, Layer layer)
{
    grid.paintCells(painter, [&](Pixel pixel) { return buffers.row(layer, pixel.y)[pixel.x]; });
    grid.paintLines(painter, gridLines);
}

void paintRenderBuffer(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay)
{
    const Framebuffer &buffers = moment.buffers();
    if (overlay == Overlay::None) {
        paintColors(painter, grid, buffers, Layer::Render);
        return;
    }
    grid.paintCells(painter, overlayColors(grid, moment, overlay));
    grid.paintLines(painter, gridLines);
    if (overlay != Overlay::Wireframe || moment.frame->primitiveCount() > Needs::mostExactWires)
        return;
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    for (const DrawCall &draw : moment.frame->draws())
        for (std::size_t index = 0; index < draw.geometry->primitiveCount(); ++index)
            if (assemble(draw, index).fate == Fate::Kept)
                paintOutline(painter, grid, draw, index, Outline::Thin);
    painter.restore();
}

bool overlayHasDigits(Overlay overlay)
{
    return countedLayer(overlay) || overlay == Overlay::Owners;
}

void paintOverlaySigns(QPainter &painter, const Grid &grid, const Moment &moment, Overlay overlay)
{
    if (overlay == Overlay::None || overlay == Overlay::Wireframe || !cellsHoldShapes(grid))
        return;
    painter.save();
    painter.setClipRect(grid.frame(), Qt::IntersectClip);
    paintShapes(painter, grid, moment, overlay, overlayColors(grid, moment, overlay));
    painter.restore();
}

void paintOverlayLegend(QPainter &painter, const QRectF &box, const Grid &grid, const Moment &moment,
                        Overlay overlay, const Theme &theme)
{
    // A trial on nothing says how much smaller it has to be.
    const bool largeCells = cellsHoldShapes(grid);
    QImage nothing(1, 1, QImage::Format_RGB32);
    QPainter trial(&nothing);
    const double wanted = paintLegendLine(trial, box, moment, overlay, theme, largeCells) - box.left();
    const TextSize type(em() *
                        std::clamp(box.width() / wanted * (wanted > box.width() ? 0.97 : 1), 0.6, 1.0));
    paintLegendLine(painter, box, moment, overlay, theme, largeCells);
}

void paintTruth(QPainter &painter, const QRectF &view, const Grid &grid, const Moment &moment,
                const Theme &theme)
{
    grid.paintCells(painter, [&](Pixel pixel) { return moment.truth->at(pixel); });
    grid.paintBorder(painter, [&](Pixel pixel) { return flagged(moment, Overlay::Wrong, pixel); });
    drawLabel(painter, {view.left(), grid.frame().bottom() + 2, view.width(), em() * 2.6},
              Qt::AlignHCenter | Qt::TextWordWrap,
              Paint::tr("wrong pixels: %1").arg(wholeNumber(moment.wrongPixels)),
              moment.wrongPixels > 0 ? theme.rejected : theme.muted, scaledFont(0.88));
}

bool differsFrom(const Picture &pinned, const Moment &moment, Pixel pixel)
{
    const Framebuffer &finished = moment.facts->finished->end->buffers;
    return !pinned.buffers().region().contains(pixel) || !finished.region().contains(pixel) ||
           colorsDiffer(pinned.at(pixel), finished.at(moment.facts->picture, pixel));
}

void paintDifference(QPainter &painter, const Grid &grid, const Picture &pinned, const Moment &moment,
                     const Theme &theme)
{
    grid.paintCells(painter, [&](Pixel pixel) {
        return static_cast<Rgb>((differsFrom(pinned, moment, pixel) ? theme.rejected : theme.window).rgb());
    });
    grid.paintLines(painter, theme.panel);
}

void paintOverview(QPainter &painter, const Grid &grid, const Picture &overview, std::optional<Pixel> ray)
{
    grid.paintCells(painter, [&](Pixel pixel) { return overview.at(pixel); });
    const QRectF box = grid.frame().adjusted(6, 3, -6, -3);
    const Theme &dark = Theme::of(Look::Dark);
    drawFitted(painter, box, Qt::AlignBottom, Paint::tr("The grey outline holds all that is in view."),
               dark.muted, 0.82);
    if (ray)
        drawFitted(painter, box, Qt::AlignTop, "━ " + Paint::tr("the ray through %1").arg(pixelName(*ray)),
                   dark.cursor, 0.82);
}

void paintMarkedPixels(QPainter &painter, const Grid &grid, const Moment &moment, const PixelMask &marked,
                       const Theme &theme)
{
    // Halving every channel at once makes two colours' mean.
    const auto half = [](Rgb color) { return (color >> 1) & 0x7f7f7f; };
    const Rgb tint = half(static_cast<Rgb>(theme.cursor.rgb() & 0xffffffU));
    grid.paintCells(painter, [&](Pixel pixel) {
        return half(moment.buffers().at(Layer::Render, pixel)) + (marked.contains(pixel) ? tint : 0);
    });
    grid.paintLines(painter, QColor(128, 128, 128, 90));
    grid.paintBorder(painter, [&](Pixel pixel) { return marked.contains(pixel); });
}

} // namespace zstep
