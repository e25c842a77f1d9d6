// The menus that hand things out.
#pragma once

#include "Session.h"

class QMenu;
class QWidget;

namespace zstep {

void fillExportMenu(QMenu &menu, Session &session, QWidget *window);
/// An item for each view on show, which puts its picture on the clipboard.
void fillCopyViewMenu(QMenu &menu, Session &session);

} // namespace zstep
