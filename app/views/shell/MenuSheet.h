// The menus for a finger: one list at a time, over the whole window.
#pragma once

#include <QMenuBar>

namespace zstep {

void showMenuSheet(const QMenuBar &menus, QWidget *window);

} // namespace zstep
