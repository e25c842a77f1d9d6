// The entry point for libFuzzer. The build names one of Targets.h as ZSTEP_FEED.
#include "Targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    zstep::ZSTEP_FEED(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
