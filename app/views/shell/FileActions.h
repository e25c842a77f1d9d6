// The actions that ask for a file or a folder.
#pragma once

#include "Session.h"

class QWidget;

namespace zstep {

void askToOpen(Session &session, QWidget *parent);
void askToOpenCourse(Session &session, QWidget *parent);
/// Copies the lesson or template at `source` to a file of the user's choice, and opens that.
void askForNewLesson(Session &session, QWidget *parent, const QString &source);
void askToSaveScene(Session &session, QWidget *parent);
void askToExportProgress(Session &session, QWidget *parent);
void askToResetProgress(Session &session, QWidget *parent);

} // namespace zstep
