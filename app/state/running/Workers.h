// Where a Task's job runs. Each platform has its own answer.
#pragma once

#include <functional>

namespace zstep {

/// Has `work` run without holding up the interface, and without waiting for any other.
void runElsewhere(std::function<void()> work);
/// Lets work go on for at most this long, until `done` holds. Returns whether it does.
bool letWorkRun(int milliseconds, const std::function<bool()> &done);
/// If not, work holds the screen from its start to its end.
bool workCanBeSuspended();

} // namespace zstep
