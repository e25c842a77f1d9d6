// Asking for a file. Each dialog starts in the lesson's folder, and what its user throws becomes trouble.
#pragma once

#include "FileSet.h"
#include "Host.h"
#include "Session.h"

namespace zstep {

using PathUser = std::function<void(const QString &)>;

void askToRead(Session &session, QWidget *parent, const QString &title, const QString &filter,
               host::Wanted wanted, const host::PathsUser &use);
/// With this name suggested.
void askForDestination(Session &session, QWidget *parent, const QString &title, const QString &filter,
                       const QString &name, bool confirmsReplacing, const PathUser &use);

/// Adds files to a set, for the name that the user chose. It runs off the interface thread.
using FilesWriter = std::function<void(FileSet &, const QString &path, Job &)>;
void askToWrite(Session &session, QWidget *window, const QString &title, const QString &filter,
                const QString &name, const FilesWriter &write);

} // namespace zstep
