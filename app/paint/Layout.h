// Which views a still needs, and how its buffers share their room, in the window and on a slide alike.
//
// Nothing here depends on the cursor, so that stepping never moves a view.
#pragma once

#include "Panes.h"

namespace zstep {

struct Placed {
    Pane pane;
    QRectF panel;
};

/// The views that may stand above the card.
std::vector<Pane> buffersIn(const Still &still);
/// The same, with their panels, arranged to make the pictures as large as they can be.
std::vector<Placed> placeBuffers(const Still &still, const QRectF &room, double gap);
/// The height beyond which the pictures grow no more.
double heightForBuffers(const Still &still, double width, double gap);

/// If not, a line of it will do.
bool needsWholeCard(const Still &still);
/// The tab in front, unless it has nothing to show.
std::optional<Pane> busyTabIn(const Still &still);

} // namespace zstep
