// The program, from its arguments to its exit status.
#pragma once

namespace zstep {

/// With no console, what keeps the window from opening is told in a message box.
int runCommandLine(int argc, char **argv, bool hasConsole = true);

} // namespace zstep
