// Both programs for Windows: zstep.exe, which has no console, and zstep-cli.exe.

#include "CommandLine.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv)
{
    // The output is the same bytes as on any other system.
    constexpr int standardOutput = 1;
    _setmode(standardOutput, _O_BINARY);
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = zstep::runCommandLine(argc, argv, GetStdHandle(STD_ERROR_HANDLE) != nullptr);
    fflush(nullptr);
    SetConsoleOutputCP(codePage);
    return status;
}
