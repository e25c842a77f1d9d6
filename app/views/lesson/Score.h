// What stands under a lesson's last page: what it taught, the score, and the ways on.
#pragma once

#include "Session.h"

class QWidget;

namespace zstep {

QWidget *makeLessonEnding(Session &session);
/// The same for practice, which has no end.
QWidget *makePracticeScore(Session &session);

} // namespace zstep
