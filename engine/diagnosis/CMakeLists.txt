zstep_library(zstep-diagnosis PUBLIC zstep-timeline zstep-scene)
