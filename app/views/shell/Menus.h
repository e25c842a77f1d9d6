// The menu bar, which also holds every keyboard shortcut.
//
// Stepping is on arrows, Space, Home, End, the page keys and function keys, which are the same on every
// layout and pass through an input method.
#pragma once

#include "Session.h"

class QMainWindow;
class QMenuBar;

namespace zstep {

QMenuBar *makeMenuBar(Session &session, QMainWindow *window);

} // namespace zstep
