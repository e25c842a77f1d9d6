// The menus of view settings, which both the menu bar and the panels offer.
#pragma once

#include "PaintedView.h"

namespace zstep {

void fillOverlayMenu(QMenu &menu, Session &session);
void fillDepthMenu(QMenu &menu, Session &session);
/// A tick for each tab, and for the true picture's inset.
void fillViewsMenu(QMenu &menu, Session &session);

} // namespace zstep
