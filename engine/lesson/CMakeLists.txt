find_package(yaml-cpp REQUIRED)
find_package(muparser REQUIRED)
zstep_library(zstep-lesson PUBLIC zstep-import PRIVATE yaml-cpp muparser::muparser)
