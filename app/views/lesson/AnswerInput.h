// The part of a question where the learner answers: one kind of input for each kind of question.
#pragma once

#include "Session.h"

class QWidget;

namespace zstep {

/// For the page's question as it stands, which must have been posed. Once it is answered, the input shows the
/// answer given and the right one.
QWidget *makeAnswerInput(Session &session);

} // namespace zstep
