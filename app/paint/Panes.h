// Every view as a drawing of a still, for the window, a slide and an exported file alike.
#pragma once

#include "Grid.h"
#include "Still.h"

namespace zstep {

/// Those up to Depth are buffers.
enum class Pane {
    Pinned,
    Render,
    Front,
    Truth,
    Difference,
    PinnedDepth,
    Depth,
    Card,
    Side,
    History,
    Findings,
    Scene,
    Commands,
    Code,
    Precision,
    Working
};

/// In the order of Pane, as the command line spells them.
QStringList paneKeys();
QString paneTitle(Pane pane, const Still &still);
/// The glossary's entry for it, if it has one.
QString paneTerm(Pane pane);
/// The tab in front. The Edit tab is drawn as its commands.
std::optional<Pane> tabIn(const Still &still);
/// The tab that has to be in front for the pane to have what it shows.
std::optional<View> tabOf(Pane pane);
Card cardIn(const Still &still);

/// The room for a buffer's cells in its view.
QRectF cellBox(Pane pane, const QRectF &view, const Canvas &canvas, Overlay overlay);
Grid gridOf(Pane pane, const QRectF &view, const Still &still);
/// The picture may be an older one, while the sight's own is on its way.
void paintScene(QPainter &painter, const QRectF &view, const Overview &overview, const Still &still);
void paintPane(QPainter &painter, const QRectF &view, Pane pane, const Still &still, const Theme &theme);

/// What is left of a panel for its pane.
QRectF viewInPanel(const QRectF &panel, Pane pane);
/// A pane in a frame, under its title.
void paintPanel(QPainter &painter, const QRectF &panel, Pane pane, const Still &still, const Theme &theme);

} // namespace zstep
