// A page cannot use the device's fonts, so the site has its own, which come when a text needs them.
#pragma once

#include "MainWindow.h"
#include "Page.h"

namespace zstep::web {

/// Takes an array of font files.
void addFonts(const Value &files);
/// From now on, fetches whatever fonts the user's own texts need.
void keepTextsCovered(Session &session, MainWindow &window);

} // namespace zstep::web
