#include "Panes.h"

#include "ApiCode.h"
#include "CardPainter.h"
#include "ChangeWording.h"
#include "DepthPainter.h"
#include "ListingPainter.h"
#include "Marks.h"
#include "PrecisionPainter.h"
#include "Pseudocode.h"
#include "RenderPainter.h"
#include "SceneKeys.h"
#include "SidePainter.h"
#include "Wording.h"
#include "WorkingPainter.h"

namespace zstep {
namespace {

struct Tab {
    View view;
    Pane pane;
};

const std::vector<Tab> tabs{
    {View::Side, Pane::Side},           {View::History, Pane::History},   {View::Findings, Pane::Findings},
    {View::Scene, Pane::Scene},         {View::Commands, Pane::Commands}, {View::Code, Pane::Code},
    {View::Precision, Pane::Precision}, {View::Working, Pane::Working},   {View::Edit, Pane::Commands}};

const Moment &momentOf(Pane pane, const Sight &sight)
{
    return (pane == Pane::Pinned || pane == Pane::PinnedDepth) && sight.pinned ? *sight.pinned : sight.moment;
}

bool hasFewPixels(const Canvas &canvas)
{
    constexpr int mostPixels = 1500;
    return canvas.width * canvas.height <= mostPixels;
}

/// The pixels whose numbers a slide is about, if there are any.
std::optional<Region> pixelsToRead(const Still &still)
{
    const Canvas &canvas = still.moment().scene().canvas;
    if (still.leastFigure == 0 || still.comparing() || !hasFewPixels(canvas))
        return std::nullopt;
    if (still.page && still.page->grid)
        return still.page->gridRegion();
    if (still.viewport.crop)
        return still.viewport.crop;
    const auto pixel = still.page && still.page->at.pixel ? still.page->at.pixel
                       : still.moment().selected          ? std::optional(still.moment().selected->pixel)
                       : still.calling ? std::optional(Pixel{canvas.width / 2, canvas.height / 2})
                                       : std::nullopt;
    return pixel ? std::optional(Region::of(*pixel)) : std::nullopt;
}

/// Large enough to be read from the back row. It follows the cursor only once that has left it.
Grid magnifiedToRead(const Grid &whole, const QRectF &box, Region pixels, const Still &still)
{
    const Canvas &canvas = still.moment().scene().canvas;
    const double cell =
        cellForNumbers(still.moment(), DepthScale(*still.sight, still.settings), still.leastFigure);
    if (whole.cell() >= cell)
        return whole;
    const Pixel size{std::max(static_cast<int>(box.width() / cell), 1),
                     std::max(static_cast<int>(box.height() / cell), 1)};
    const auto focus = still.playing ? std::nullopt : still.sight->focus();
    const auto start = [](int from, int to, int count, int all, std::optional<int> wanted) {
        int first = (from + to - count + 1) / 2;
        if (wanted)
            first += static_cast<int>(std::floor((*wanted - first) / static_cast<double>(count))) * count;
        return std::clamp(first, 0, std::max(all - count, 0));
    };
    const Pixel first{start(pixels.left, pixels.right, size.x, canvas.width,
                            focus ? std::optional(focus->x) : std::nullopt),
                      start(pixels.top, pixels.bottom, size.y, canvas.height,
                            focus ? std::optional(focus->y) : std::nullopt)};
    const Region crop = Region{first.x, first.y, first.x + size.x, first.y + size.y}.within(canvas.region());
    const double fitting = std::floor(std::min(box.width() / crop.width(), box.height() / crop.height()));
    QRectF cells(0, 0, crop.width() * fitting + 0.01, crop.height() * fitting + 0.01);
    cells.moveTo(std::round(box.center().x() - cells.width() / 2),
                 std::round(box.center().y() - cells.height() / 2));
    return {canvas, cells, {.crop = crop}};
}

void paintRenderPane(QPainter &painter, const QRectF &view, const Grid &cells, const Still &still,
                     const Theme &theme)
{
    const Moment &moment = still.moment();
    const ViewSettings &settings = still.settings;
    const bool marked = settings.front == View::Findings && moment.findings && settings.finding &&
                        *settings.finding < moment.findings->list.size();
    if (marked)
        paintMarkedPixels(painter, cells, moment, moment.findings->list[*settings.finding].pixels, theme);
    else
        paintRenderBuffer(painter, cells, moment, settings.overlay);
    if (settings.overlay != Overlay::None)
        paintOverlayLegend(painter, view.adjusted(em() * 0.3, view.height() - em() * 1.3, 0, 0), cells,
                           moment, settings.overlay, theme);

    Marks marks = Marks::of(still);
    marks.cellsHoldDigits = overlayHasDigits(settings.overlay);
    const auto working = settings.front == View::Working ? workingIn(still) : std::nullopt;
    paintGeometryMarks(painter, cells, *still.sight, marks, theme);
    if (still.sight->pinnedPicture)
        cells.paintBorder(
            painter, [&](Pixel pixel) { return differsFrom(*still.sight->pinnedPicture, moment, pixel); });
    if (!marked && !marks.cellsHoldDigits)
        paintOverlaySigns(painter, cells, moment, settings.overlay);
    if (settings.nameTags && !working && !marks.cellsHoldDigits && settings.overlay != Overlay::Wireframe)
        paintNameTags(painter, cells, *still.lesson, moment);
    paintPixelMarks(painter, cells, *still.sight, marks, theme);
    if (!marked && marks.cellsHoldDigits)
        paintOverlaySigns(painter, cells, moment, settings.overlay);
    if (working)
        paintWorkingMarks(painter, cells, moment.scene().canvas, *working);
}

void paintDepthPane(QPainter &painter, const Grid &cells, const Moment &moment, const Still &still,
                    const Theme &theme)
{
    const DepthScale scale(*still.sight, still.settings, &moment);
    Marks marks = Marks::of(still);
    marks.cellsHoldDigits = true;
    const bool cellsAreLegible =
        pixelsToRead(still) || (still.leastFigure > 0 && hasFewPixels(moment.scene().canvas) &&
                                cells.cell() + 4 >= cellForNumbers(moment, scale, still.leastFigure));
    paintDepthBuffer(painter, cells, moment, scale, theme);
    paintDepthLegend(painter, cells, scale, theme);
    paintPixelMarks(painter, cells, *still.sight, marks, theme);
    paintDepthNumbers(painter, cells, moment, scale, cellsAreLegible ? still.leastFigure : 0, theme);
}

void paintBuffer(QPainter &painter, const QRectF &view, Pane pane, const Still &still, const Theme &theme)
{
    const Sight &sight = *still.sight;
    const Moment &moment = sight.moment;
    const Grid cells = gridOf(pane, view, still);
    if (cells.visible().empty())
        return;
    if (pane != Pane::Truth)
        cells.paintAxes(painter, theme, still.hover ? still.hover : sight.focus());
    if (pane == Pane::Render)
        return paintRenderPane(painter, view, cells, still, theme);
    if (pane == Pane::Depth || pane == Pane::PinnedDepth)
        return paintDepthPane(painter, cells, momentOf(pane, sight), still, theme);
    if (pane == Pane::Truth)
        return moment.truth ? paintTruth(painter, view, cells, moment, theme) : void();

    if (pane == Pane::Front && moment.buffers().has(Layer::Front)) {
        paintColors(painter, cells, moment.buffers(), Layer::Front);
    } else if (pane == Pane::Pinned && sight.pinnedPicture) {
        paintColors(painter, cells, sight.pinnedPicture->buffers(), Layer::Render);
        cells.paintBorder(painter,
                          [&](Pixel pixel) { return differsFrom(*sight.pinnedPicture, moment, pixel); });
        if (still.settings.nameTags && sight.pinned)
            paintNameTags(painter, cells, *still.lesson, *sight.pinned);
    } else if (pane == Pane::Difference && sight.pinnedPicture) {
        paintDifference(painter, cells, *sight.pinnedPicture, moment, theme);
    }
    paintPixelMarks(painter, cells, sight, Marks::of(still), theme);
}

/// The page's own, while the scene is the page's. Otherwise B's tells how it differs from A.
QString captionOf(Pane pane, const Still &still)
{
    const Sight &sight = *still.sight;
    const Page *page = still.page;
    const bool isA = pane == Pane::Pinned;
    if (!sight.pinned)
        return isA ? Paint::tr("true picture") : Paint::tr("this scene");
    if (page && !page->captions.empty() && page->compare && page->compare->variant &&
        sight.pinned->scene() == *page->compare->variant->scene &&
        (isA || sight.moment.scene() == *page->scene.scene))
        return page->captions[isA ? 0 : 1];
    constexpr int longest = 90;
    const QString changes =
        isA ? QString() : changesText(*still.lesson, sight.pinned->scene(), sight.moment.scene());
    return isA                                             ? Paint::tr("before")
           : changes.isEmpty() || changes.size() > longest ? Paint::tr("after")
                                                           : changes;
}

void paintHistories(QPainter &painter, const QRectF &view, const Still &still, const Theme &theme)
{
    const Sight &sight = *still.sight;
    if (!sight.pinned || !sight.pinned->selected)
        return paintHistory(painter, view, *still.lesson, sight.moment, {}, theme);
    const double half = view.width() / 2 + em() / 2;
    paintHistory(painter, view.adjusted(0, 0, -half, 0), *still.lesson, *sight.pinned, "A: ", theme);
    paintHistory(painter, view.adjusted(half, 0, 0, 0), *still.lesson, sight.moment, "B: ", theme);
}

void paintCommands(QPainter &painter, const QRectF &view, const Still &still, const Theme &theme)
{
    QStringList lines;

    for (const Command &command : still.moment().scene().commands)
        lines << commandLine(*still.lesson, command);
    if (const Sorting &sort = still.moment().scene().sort; sort.by != SortUnit::None)
        lines << Explain::tr("sort") + ": " +
                     valueText(
                         Node::list({sortKeys().rows()[0].write(sort), sortKeys().rows()[1].write(sort)}));
    const double split = still.settings.front == View::Edit ? view.width() : view.width() * 0.45;
    paintListing(painter, {view.topLeft(), QSizeF(split, view.height())}, lines, still.moment().command(),
                 theme);
    if (const Pseudocode code = pseudocodeFor(still.moment()); split < view.width())
        paintListing(painter, view.adjusted(split + em() / 2, 0, 0, 0), code.lines, code.current, theme);
}

} // namespace

QStringList paneKeys()
{
    return {"pinned", "render",  "front",    "truth", "difference", "pinned-depth", "depth",     "card",
            "side",   "history", "findings", "scene", "commands",   "code",         "precision", "working"};
}

QString paneTitle(Pane pane, const Still &still)
{
    const Sight &sight = *still.sight;
    switch (pane) {
    case Pane::Pinned:
        return "A: " + captionOf(pane, still);
    case Pane::Truth:
        return viewName(View::Truth);
    case Pane::PinnedDepth:
        return Paint::tr("Depths of %1").arg("A");
    case Pane::Render:
        return still.comparing()                       ? "B: " + captionOf(pane, still)
               : sight.moment.scene().doubleBuffered() ? Paint::tr("Back buffer")
                                                       : Paint::tr("Render buffer");
    case Pane::Front:
        return Paint::tr("Front buffer (the screen)");
    case Pane::Difference:
        return sight.pinnedPicture ? Paint::tr("Pixels that differ: %1").arg(wholeNumber(sight.differences))
                                   : Paint::tr("Difference");
    case Pane::Depth:
        if (still.comparing())
            return Paint::tr("Depths of %1").arg("B");
        return still.settings.depthAs == DepthReading::Stored ? Paint::tr("Depth buffer")
                                                              : Paint::tr("Depth buffer, as distance");
    case Pane::Card:
        return Paint::tr("Test card");
    default:
        return viewName(*tabOf(pane));
    }
}

QString paneTerm(Pane pane)
{
    switch (pane) {
    case Pane::Render:
        return "render-buffer";
    case Pane::Front:
        return "front-buffer";
    case Pane::Depth:
    case Pane::PinnedDepth:
        return "depth-buffer";
    default:
        return {};
    }
}

std::optional<View> tabOf(Pane pane)
{
    const auto found = std::ranges::find(tabs, pane, &Tab::pane);
    return found == tabs.end() ? std::nullopt : std::optional(found->view);
}

std::optional<Pane> tabIn(const Still &still)
{
    const auto found = std::ranges::find(tabs, still.settings.front, &Tab::view);
    return found == tabs.end() ? std::nullopt : std::optional(found->pane);
}

Card cardIn(const Still &still)
{
    return cardFor(*still.lesson, *still.sight, still.page ? still.page->predict : std::nullopt);
}

QRectF cellBox(Pane pane, const QRectF &view, const Canvas &canvas, Overlay overlay)
{
    if (pane == Pane::Truth)
        return view.adjusted(0, em() * 0.3, 0, -em() * (view.width() < em() * 13 ? 2.7 : 1.4));
    // Every view leaves room for an overlay's legend, so that they all keep the same scale.
    return Grid::boxIn(
        view.adjusted(0, 0, pane == Pane::Depth || pane == Pane::PinnedDepth ? -depthLegendWidth() : 0,
                      overlay == Overlay::None ? 0 : -em() * 1.4),
        canvas);
}

Grid gridOf(Pane pane, const QRectF &view, const Still &still)
{
    const Canvas &canvas = momentOf(pane, *still.sight).scene().canvas;
    const QRectF box = cellBox(pane, view, canvas, still.settings.overlay);
    const auto toRead = pane == Pane::Depth ? pixelsToRead(still) : std::nullopt;
    const Grid grid(canvas, box, still.viewport);
    return toRead ? magnifiedToRead(grid, box, *toRead, still) : grid;
}

void paintScene(QPainter &painter, const QRectF &view, const Overview &overview, const Still &still)
{
    const Region size = overview.picture.buffers().region();
    const Grid grid({.width = size.width(), .height = size.height()}, view, {});
    paintOverview(painter, grid, overview.picture, still.sight->focus());
    if (!still.sight->overview)
        return;
    const auto working = still.settings.front == View::Working ? workingIn(still) : std::nullopt;
    if (working)
        paintWorkingMarks(painter, grid, *still.sight, *working);
    if (!working || working->lines[working->lit].line == Line::Clip)
        paintPlaneNames(painter, grid, *still.sight);
}

void paintPane(QPainter &painter, const QRectF &view, Pane pane, const Still &still, const Theme &theme)
{
    const Sight &sight = *still.sight;
    switch (pane) {
    case Pane::Card:
        paintCard(painter, view, cardIn(still), still.settings.rawBits, theme);
        break;
    case Pane::Side:
        if (sight.moment.rowFragments)
            paintSideView(painter, SideLayout(sight.moment, view, still.viewport, still.settings.depthRange),
                          *still.lesson, sight, still.hover, nullptr, theme);
        break;
    case Pane::History:
        paintHistories(painter, view, still, theme);
        break;
    case Pane::Findings:
        paintFindings(painter, view, *still.lesson, sight.moment, theme);
        break;
    case Pane::Scene:
        if (sight.overview)
            paintScene(painter, view, *sight.overview, still);
        break;
    case Pane::Commands:
        paintCommands(painter, view, still, theme);
        break;
    case Pane::Code:
        paintListing(painter, view, apiExcerpt(*sight.moment.frame), -1, theme);
        break;
    case Pane::Working:
        paintWorking(painter, view, workingIn(still),
                     std::max(still.leastFigure, static_cast<int>(em() * 0.8)), theme);
        break;
    case Pane::Precision:
        paintPrecision(painter, view, sight, theme);
        break;
    default:
        paintBuffer(painter, view, pane, still, theme);
    }
}

QRectF viewInPanel(const QRectF &panel, Pane pane)
{
    // These carry their own titles.
    return panel.adjusted(
        em() * 0.55, em() * (pane == Pane::Card || pane == Pane::Side || pane == Pane::Working ? 0.35 : 1.75),
        -em() * 0.55, -em() * 0.45);
}

void paintPanel(QPainter &painter, const QRectF &panel, Pane pane, const Still &still, const Theme &theme)
{
    painter.setPen(QPen(theme.border, std::max(em() / 20, 1.0)));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(panel.adjusted(0.5, 0.5, -0.5, -0.5), em() * 0.45, em() * 0.45);
    painter.setBrush(Qt::NoBrush);
    const QRectF view = viewInPanel(panel, pane);
    if (view.top() > panel.top() + em())
        drawFitted(painter, {view.left(), panel.top() + em() * 0.25, view.width(), em() * 1.4},
                   Qt::AlignVCenter, paneTitle(pane, still), theme.text, 0.95, true);
    paintPane(painter, view, pane, still, theme);
}

} // namespace zstep
