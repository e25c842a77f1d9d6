// The bar along the bottom: step buttons, play, speed, the timeline and the readout.
#pragma once

#include "PaintedView.h"

namespace zstep {

QWidget *makeTransport(Session &session);

} // namespace zstep
