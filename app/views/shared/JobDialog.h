// Long work off the interface thread, with a bar that shows its progress and a button that cancels it.
#pragma once

#include "Task.h"

class QWidget;

namespace zstep {

/// `work` must not touch the session. `done` runs only if it succeeded; a problem goes to `failed`.
void runJob(QWidget *parent, const QString &title, const std::function<void(Job &)> &work,
            const std::function<void()> &done, const std::function<void(const Problem &)> &failed);

} // namespace zstep
