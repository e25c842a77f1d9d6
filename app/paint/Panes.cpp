#include "Panes.h"

#include "ApiCode.h"
#include "CardPainter.h"
#include "DepthPainter.h"
#include "ListingPainter.h"
#include "Marks.h"
#include "PrecisionPainter.h"
#include "Pseudocode.h"
#include "RenderPainter.h"
#include "SidePainter.h"
#include "Wording.h"

namespace zstep {
namespace {

struct Tab {
    View view;
    Pane pane;
};

const std::vector<Tab> tabs{{View::Side, Pane::Side},           {View::History, Pane::History},
                            {View::Findings, Pane::Findings},   {View::Scene, Pane::Scene},
                            {View::Commands, Pane::Commands},   {View::Code, Pane::Code},
                            {View::Precision, Pane::Precision}, {View::Edit, Pane::Commands}};

/// The strip that the true picture has to itself, if it has one.
QRectF truthStrip(Pane pane, const QRectF &view, const Still &still)
{
    const bool has = pane == Pane::Render && still.truthBeside && still.settings.shown.contains(View::Truth);
    return view.adjusted(view.width() * (has ? 0.69 : 1), 0, 0, 0);
}

void paintBuffer(QPainter &painter, const QRectF &view, Pane pane, const Still &still, const Theme &theme)
{
    const Sight &sight = *still.sight;
    const Moment &moment = sight.moment;
    const ViewSettings &settings = still.settings;
    const Grid cells = gridOf(pane, view, still);
    if (cells.visible().empty())
        return;
    const Marks marks = Marks::of(still);

    if (pane == Pane::Render) {
        if (settings.front == View::Findings && moment.findings && settings.finding &&
            *settings.finding < moment.findings->list.size())
            paintMarkedPixels(painter, cells, moment, moment.findings->list[*settings.finding].pixels, theme);
        else
            paintRenderBuffer(painter, cells, moment, settings.overlay);
        if (settings.overlay != Overlay::None)
            paintOverlayLegend(painter, view.adjusted(em() * 0.3, view.height() - em() * 1.3, 0, 0), cells,
                               moment, settings.overlay, theme);
        if (settings.nameTags &&
            (settings.overlay == Overlay::None || settings.overlay == Overlay::Outcomes ||
             settings.overlay == Overlay::Wrong))
            paintNameTags(painter, cells, *still.lesson, moment);

        paintGeometryMarks(painter, cells, sight, marks, theme);
    } else if (pane == Pane::Depth) {
        const DepthScale scale(sight, settings);
        paintDepthBuffer(painter, cells, moment, scale, theme);
        paintDepthLegend(painter, cells, scale, theme);
    } else if (pane == Pane::Front && moment.buffers().has(Layer::Front)) {
        paintColors(painter, cells, moment.buffers(), Layer::Front);
    } else if (pane == Pane::Pinned && sight.pinnedPicture) {
        paintColors(painter, cells, sight.pinnedPicture->buffers(), Layer::Render);
        if (settings.nameTags && sight.pinned)
            paintNameTags(painter, cells, *still.lesson, *sight.pinned);
    } else if (pane == Pane::Difference && sight.pinnedPicture) {
        paintDifference(painter, cells, *sight.pinnedPicture, moment, theme);
    }
    if (sight.pinnedPicture && (pane == Pane::Pinned || pane == Pane::Render))
        cells.paintBorder(painter,
                          [&](Pixel pixel) { return differsFrom(*sight.pinnedPicture, moment, pixel); });
    cells.paintAxes(painter, theme, marks.hover ? marks.hover : sight.focus());
    if (pane == Pane::Render && settings.shown.contains(View::Truth) && moment.truth)
        paintTruthInset(painter, cells, truthStrip(pane, view, still), moment, theme);
    paintPixelMarks(painter, cells, sight, marks, theme);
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
    const double split = still.settings.front == View::Edit ? view.width() : view.width() * 0.45;
    paintListing(painter, {view.topLeft(), QSizeF(split, view.height())}, lines, still.moment().command(),
                 theme);
    if (const Pseudocode code = pseudocodeFor(still.moment()); split < view.width())
        paintListing(painter, view.adjusted(split + em() / 2, 0, 0, 0), code.lines, code.current, theme);
}

} // namespace

QStringList paneKeys()
{
    return {"pinned",  "render",   "front", "difference", "depth", "card",     "side",
            "history", "findings", "scene", "commands",   "code",  "precision"};
}

QString paneTitle(Pane pane, const Still &still)
{
    const Sight &sight = *still.sight;
    switch (pane) {
    case Pane::Pinned:
        return sight.pinned ? Paint::tr("A: to compare with") : Paint::tr("A: true picture");
    case Pane::Render:
        return still.comparing()                       ? Paint::tr("B: this scene")
               : sight.moment.scene().doubleBuffered() ? Paint::tr("Back buffer")
                                                       : Paint::tr("Render buffer");
    case Pane::Front:
        return Paint::tr("Front buffer (the screen)");
    case Pane::Difference:
        return sight.pinnedPicture ? Paint::tr("Pixels that differ: %1").arg(wholeNumber(sight.differences))
                                   : Paint::tr("Difference");
    case Pane::Depth:
        return still.settings.depthAs == DepthReading::Stored ? Paint::tr("Depth buffer")
                                                              : Paint::tr("Depth buffer, as distance");
    case Pane::Card:
        return Paint::tr("Test card");
    default:
        return viewName(*tabOf(pane));
    }
}

std::vector<Pane> buffersIn(const Still &still)
{
    std::vector panes{Pane::Pinned, Pane::Render, Pane::Front, Pane::Difference, Pane::Depth};
    std::erase_if(panes, [&](Pane pane) {
        return pane == Pane::Front ? !still.moment().scene().doubleBuffered()
                                   : (pane == Pane::Pinned || pane == Pane::Difference) && !still.comparing();
    });
    return panes;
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
    // Every view leaves room for an overlay's legend, so that they all keep the same scale.
    return Grid::boxIn(view.adjusted(0, 0, pane == Pane::Depth ? -depthLegendWidth() : 0,
                                     overlay == Overlay::None ? 0 : -em() * 1.4),
                       canvas);
}

Grid gridOf(Pane pane, const QRectF &view, const Still &still)
{
    const Sight &sight = *still.sight;
    const Canvas &canvas =
        (pane == Pane::Pinned && sight.pinned ? *sight.pinned : sight.moment).scene().canvas;
    const QRectF own = view.adjusted(0, 0, -truthStrip(pane, view, still).width(), 0);
    return {canvas, cellBox(pane, own, canvas, still.settings.overlay), still.viewport};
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
            paintOverview(painter, view, *sight.overview, sight.focus());
        break;
    case Pane::Commands:
        paintCommands(painter, view, still, theme);
        break;
    case Pane::Code:
        paintListing(painter, view, apiExcerpt(*sight.moment.frame), -1, theme);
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
    // The card and the side view carry their own titles.
    return panel.adjusted(em() * 0.55, em() * (pane == Pane::Card || pane == Pane::Side ? 0.35 : 1.75),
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
