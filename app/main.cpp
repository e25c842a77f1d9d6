#include "CommandLine.h"

int main(int argc, char **argv)
{
    return zstep::runCommandLine(argc, argv);
}
