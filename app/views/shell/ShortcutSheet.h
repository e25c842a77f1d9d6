// Every key, on one sheet.
#pragma once

class QMenuBar;
class QWidget;

namespace zstep {

/// Lists the shortcuts of the menus, and then the keys that depend on where the focus is.
void showShortcutSheet(const QMenuBar &menus, QWidget *parent);

} // namespace zstep
