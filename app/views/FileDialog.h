// Asking for a file.
#pragma once

#include "Session.h"

#include <QFileDialog>

namespace zstep {

/// It starts in the lesson's folder. What `use` throws becomes the session's trouble.
QFileDialog *makeFileDialog(Session &session, QWidget *parent, const QString &title, const QString &filter,
                            const std::function<void(const QString &)> &use);
/// Opens the dialog for saving, with this name suggested.
void askWhereToWrite(QFileDialog *dialog, const QString &name);

} // namespace zstep
