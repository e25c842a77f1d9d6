// The strips above the views, each there only while it has something to say.
#pragma once

#include "Session.h"

class QBoxLayout;

namespace zstep {

/// What went wrong, a fault in an opened scene, notices, edits that are left over, a load that is taking a
/// while, and the way back from a presenter's what-if.
void addBanners(QBoxLayout &column, Session &session);

} // namespace zstep
