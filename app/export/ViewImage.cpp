#include "ViewImage.h"

#include "DepthPainter.h"
#include "Images.h"
#include "WorkingPainter.h"

#include <QPainter>
#include <QSvgGenerator>

namespace zstep {
namespace {

QRectF panelAround(Pane pane, const Still &still)
{
    const QRectF probe(0, 0, 1000, 1000);
    return {{}, (QSizeF(naturalSize(pane, still)) + probe.size() - viewInPanel(probe, pane).size()).toSize()};
}

QImage imageFrom(QSizeF size, double scale, const Theme &theme, const std::function<void(QPainter &)> &paint)
{
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme.panel);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    return image;
}

} // namespace

QSize naturalSize(Pane pane, const Still &still)
{
    const TextSize type(exportTextSize);
    if (const auto working = pane == Pane::Working ? workingIn(still) : std::nullopt)
        return {working->corners.size() > 1 ? 780 : 480, qCeil(heightForWorking(*working, 480) * 1.1)};
    if (pane > Pane::Depth)
        return {pane == Pane::History && still.sight->pinned ? 900
                : pane == Pane::Side                         ? 480
                                                             : 560,
                pane == Pane::Code   ? 600
                : pane == Pane::Card ? 240
                                     : 280};
    const Canvas &canvas = still.moment().scene().canvas;
    const double cell = std::min(448.0 / canvas.width, 400.0 / canvas.height);
    const QSizeF cells = QSizeF(canvas.width, canvas.height) * (cell >= 6 ? std::floor(cell) : cell);
    const QRectF probe(0, 0, 1000, 1000);
    return (cells.expandedTo({em() * 18, em() * 8}) + probe.size() -
            cellBox(pane, probe, canvas, still.settings.overlay).size() + QSizeF(1, 1))
        .toSize();
}

QImage paneImage(Pane pane, const Still &still, const Theme &theme, double scale)
{
    const TextSize type(exportTextSize);
    const QRectF view({}, naturalSize(pane, still));
    return imageFrom(view.size(), scale, theme,
                     [&](QPainter &painter) { paintPane(painter, view, pane, still, theme); });
}

QImage panelImage(Pane pane, const Still &still, const Theme &theme)
{
    const TextSize type(exportTextSize);
    const QRectF panel = panelAround(pane, still);
    return imageFrom(panel.size(), 2, theme,
                     [&](QPainter &painter) { paintPanel(painter, panel, pane, still, theme); });
}

void exportView(FileSet &files, const QString &path, Pane pane, const Still &still, const Theme &theme)
{
    if (!path.endsWith(u".svg", Qt::CaseInsensitive))
        return files.add(path, pngOf(panelImage(pane, still, theme)));
    files.add(path, [&](QIODevice &file) {
        const TextSize type(exportTextSize);
        const QRectF panel = panelAround(pane, still);
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(panel.size().toSize());
        svg.setViewBox(panel);
        svg.setTitle("zstep");
        svg.setDescription(paneKeys()[static_cast<int>(pane)]);
        QPainter painter(&svg);
        paintPanel(painter, panel, pane, still, theme);
        return painter.end();
    });
}

} // namespace zstep
