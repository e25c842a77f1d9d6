find_package(yaml-cpp REQUIRED)
find_package(muparser REQUIRED)
zstep_library(zstep-lesson PUBLIC zstep-import PRIVATE muparser::muparser
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
