// The two tabs that are mostly text: the commands with the algorithm, and the code for real APIs.
#pragma once

#include "PaintedView.h"

namespace zstep {

QWidget *makeCommandsView(Session &session);
QWidget *makeCodeView(Session &session);

} // namespace zstep
