// The Edit tab: the commands beside the settings of the selected one.
#pragma once

#include "PaintedView.h"

namespace zstep {

QWidget *makeEditView(Session &session);
/// Adds the actions that put a new command into the frame.
void fillAddMenu(QMenu &menu, Session &session);

} // namespace zstep
