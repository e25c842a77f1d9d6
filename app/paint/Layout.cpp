#include "Layout.h"

#include "DepthPainter.h"

namespace zstep {
namespace {

/// Panes under one another, whose pictures are `scale` times the usual size.
struct Column {
    std::vector<Pane> panes;
    double scale = 1;
};
using Columns = std::vector<Column>;

/// Whether its single pixels are the point, and not the picture.
bool isCoarse(const Canvas &canvas)
{
    constexpr int widest = 64;
    return !canvas.followView && canvas.width <= widest && canvas.height <= widest;
}

/// A model is there to be looked at, and a slide's depths to be read.
double depthScaleOf(const Still &still)
{
    if (!isCoarse(still.moment().scene().canvas))
        return still.page ? 1 : 0.45;
    const bool toRead = still.page && (still.page->grid ||
                                       (still.page->zoom && still.page->question() == QuestionKind::None));
    return still.leastFigure > 0 && toRead && !needsWholeCard(still) && !busyTabIn(still) ? 1.8
           : still.settings.shown.contains(View::Truth)                                   ? 1.2
                                                                                          : 1;
}

/// The ways in which the panes may stand, the most even first.
std::vector<Columns> arrangementsOf(const Still &still)
{
    const Sight &sight = *still.sight;
    const Scene &scene = sight.moment.scene();
    const bool depth = scene.usesDepth() || (sight.pinned && sight.pinned->scene().usesDepth());
    Columns row{{{Pane::Render}}};
    if (scene.doubleBuffered())
        row.push_back({{Pane::Front}});

    if (still.comparing()) {
        // Among coarse pixels, those that differ are outlined where they are.
        const bool difference =
            !isCoarse(scene.canvas) && (sight.differences > 0 || scene.animation.frames > 1);
        row.insert(row.begin(), {{Pane::Pinned}});
        Columns square = row;
        if (depth && sight.pinned) {
            square[0].panes.push_back(Pane::PinnedDepth);
            square[1].panes.push_back(Pane::Depth);
            row.push_back({{Pane::PinnedDepth, Pane::Depth}, 0.42});
        } else if (depth) {
            square = (row.push_back({{Pane::Depth}, 0.7}), row);
        }
        if (difference)
            square.push_back({{Pane::Difference}, 0.7});
        return {square, row};
    }

    const bool outside = still.settings.front == View::Working && scene.camera;
    const bool truth = still.settings.shown.contains(View::Truth);
    if (truth)
        row.push_back({{Pane::Truth}, outside || (depth && still.leastFigure > 0) ? 0.4 : 0.7});
    if (outside)
        row.push_back({{Pane::Scene}, 1.5});
    else if (depth)
        row.push_back({{Pane::Depth}, depthScaleOf(still)});
    if (row.size() == 2 && !outside && still.settings.front == View::Scene)
        return {row, {{{row[0].panes[0], row[1].panes[0]}}}};
    if (row.size() != 3 || outside || !depth)
        return {row};

    // Three in a row leave a tall room half empty.
    if (!truth)
        return {{{{Pane::Render, Pane::Depth}}, {{Pane::Front}, 1.6}}, row};
    if (isCoarse(scene.canvas) && still.leastFigure == 0)
        return {{{{Pane::Render, Pane::Truth}}, {{Pane::Depth}, 1.7}}, row};
    return {{{{Pane::Render}}, {{Pane::Truth, Pane::Depth}, 0.5}}, row};
}

/// What a column's panels take besides their pictures.
QSizeF trimOf(const Column &column, const Still &still)
{
    const QRectF probe(0, 0, 1000, 1000);
    QSizeF trim(0, 0);
    for (const Pane pane : column.panes) {
        const QSizeF own = probe.size() - cellBox(pane, viewInPanel(probe, pane),
                                                  still.moment().scene().canvas, still.settings.overlay)
                                              .size();
        trim = {std::max(trim.width(), own.width() + em() * 0.5), trim.height() + own.height() + em() * 0.6};
    }
    return trim;
}

double aspectOf(const Canvas &canvas)
{
    // A canvas that follows its view must not shape that view in turn.
    return canvas.followView ? 0.75 : static_cast<double>(canvas.height) / canvas.width;
}

/// The width of a picture of the usual size, if only the room's width limited it.
double widestPicture(const Columns &columns, const Still &still, double width, double gap)
{
    double scales = 0;
    for (const Column &column : columns) {
        width -= trimOf(column, still).width() + gap;
        scales += column.scale;
    }
    return std::max(width + gap, 1.0) / scales;
}

/// A column's height is this much for each unit of that width, and the rest is fixed.
std::pair<double, double> columnHeight(const Column &column, const Still &still, double gap)
{
    const auto count = static_cast<double>(column.panes.size());
    return {count * (column.panes.front() == Pane::Scene ? 1 : column.scale) *
                aspectOf(still.moment().scene().canvas),
            trimOf(column, still).height() + (count - 1) * gap};
}

double largestPicture(const Columns &columns, const Still &still, const QSizeF &room, double gap)
{
    double width = widestPicture(columns, still, room.width(), gap);
    for (const Column &column : columns) {
        const auto [perWidth, fixed] = columnHeight(column, still, gap);
        width = std::min(width, (room.height() - fixed) / perWidth);
    }
    return width;
}

} // namespace

std::vector<Pane> buffersIn(const Still &still)
{
    std::vector<Pane> panes;
    const std::vector<Columns> arrangements = arrangementsOf(still);
    for (const Column &column : arrangements.front())
        panes.insert(panes.end(), column.panes.begin(), column.panes.end());
    std::ranges::sort(panes);
    return panes;
}

std::vector<Placed> placeBuffers(const Still &still, const QRectF &room, double gap)
{
    const std::vector<Columns> arrangements = arrangementsOf(still);
    const auto sizeOf = [&](const Columns &each) { return largestPicture(each, still, room.size(), gap); };
    constexpr double evenAtAPrice = 0.8;
    const Columns &columns = sizeOf(arrangements.front()) >= evenAtAPrice * sizeOf(arrangements.back())
                                 ? arrangements.front()
                                 : arrangements.back();

    const double picture = widestPicture(columns, still, room.width(), gap);
    std::vector<Placed> placed;
    double left = room.left();
    for (const Column &column : columns) {
        const double width = picture * column.scale + trimOf(column, still).width();
        const double pitch = (room.height() + gap) / static_cast<double>(column.panes.size());
        double top = room.top();
        for (const Pane pane : column.panes)
            placed.push_back({pane, {left, std::exchange(top, top + pitch), width, pitch - gap}});
        left += width + gap;
    }
    return placed;
}

double heightForBuffers(const Still &still, double width, double gap)
{
    const Columns columns = arrangementsOf(still).front();
    double height = 0;
    for (const Column &column : columns) {
        const auto [perWidth, fixed] = columnHeight(column, still, gap);
        height = std::max(height, fixed + perWidth * widestPicture(columns, still, width, gap));
    }
    return height;
}

bool needsWholeCard(const Still &still)
{
    const Sight &sight = *still.sight;
    const Page *page = still.page;
    if (still.calling || still.settings.fullCard)
        return true;
    if (!page)
        return sight.moment.selected || isCoarse(sight.moment.scene().canvas);
    if (sight.concealed)
        return page->at.pixel.has_value();
    const bool playsPixels = page->play && !page->play->wholeFrames && isCoarse(sight.moment.scene().canvas);
    return sight.moment.selected || playsPixels || page->at.pixel || page->at.triangle ||
           page->at.action == Action::Clear || page->at.action == Action::Sort ||
           page->at.action == Action::Present;
}

std::optional<Pane> busyTabIn(const Still &still)
{
    const auto tab = tabIn(still);
    return tab == Pane::History && !still.moment().selected ? std::nullopt : tab;
}

} // namespace zstep
