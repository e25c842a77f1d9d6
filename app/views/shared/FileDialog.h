// Asking for a file.
#pragma once

#include "FileSet.h"
#include "Session.h"

#include <QFileDialog>

namespace zstep {

/// It starts in the lesson's folder. What `use` throws becomes the session's trouble.
QFileDialog *makeFileDialog(Session &session, QWidget *parent, const QString &title, const QString &filter,
                            const std::function<void(const QString &)> &use);
/// Opens the dialog for saving, with this name suggested.
void askWhereToWrite(QFileDialog *dialog, const QString &name);

/// Adds files to a set, for the name that the user chose. It runs off the interface thread.
using FilesWriter = std::function<void(FileSet &, const QString &path, Job &)>;
void askToWrite(Session &session, QWidget *window, const QString &title, const QString &filter,
                const QString &name, const FilesWriter &write);

} // namespace zstep
