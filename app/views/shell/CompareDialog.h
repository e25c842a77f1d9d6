// "Compare with my output": a student's own buffers against the frame on show.
#pragma once

#include "Session.h"

class QWidget;

namespace zstep {

/// The stage must have a sight.
void showCompareDialog(Session &session, QWidget *parent);

} // namespace zstep
