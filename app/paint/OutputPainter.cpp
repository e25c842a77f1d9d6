#include "OutputPainter.h"

#include "ColorScale.h"
#include "Grid.h"

namespace zstep {

void paintOutputs(QPainter &painter, const QRectF &view, const OutputReport &report, const Theme &theme)
{
    const int width = report.right.width;
    const Canvas canvas{.width = width, .height = static_cast<int>(report.right.colors.size()) / width};
    const auto indexOf = [&](Pixel pixel) { return static_cast<std::size_t>(pixel.y) * width + pixel.x; };
    std::vector<bool> differs(report.right.colors.size());
    for (const Pixel pixel : report.differing)
        differs[indexOf(pixel)] = true;

    // Without colours, the depths are shown.
    const auto depths = std::ranges::minmax(report.right.depths);
    const auto colorIn = [&](const Output &output, std::size_t at) {
        return !report.given.colors.empty()
                   ? output.colors[at]
                   : heatColor((output.depths[at] - depths.min) / std::max(depths.max - depths.min, 1e-30));
    };
    const std::array titles{Paint::tr("Yours"), Paint::tr("What it should be"), Paint::tr("Difference")};
    for (int column = 0; column < 3; ++column) {
        const QRectF box(view.left() + view.width() * column / 3, view.top(), view.width() / 3 - em() / 2,
                         view.height());
        drawFitted(painter, box, Qt::AlignHCenter, titles[column], theme.text, 1, true);
        const Grid grid(canvas, Grid::boxIn(box.adjusted(0, em() * 1.5, 0, 0), canvas), {});
        grid.paintCells(painter, [&](Pixel pixel) {
            return column < 2
                       ? colorIn(column == 0 ? report.given : report.right, indexOf(pixel))
                       : static_cast<Rgb>((differs[indexOf(pixel)] ? theme.rejected : theme.panel).rgb());
        });
        grid.paintLines(painter, QColor(128, 128, 128, 70));
        grid.paintAxes(painter, theme,
                       report.differing.empty() ? std::nullopt : std::optional(report.differing.front()));
    }
}

} // namespace zstep
