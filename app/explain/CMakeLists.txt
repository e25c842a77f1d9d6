zstep_library(zstep-explain PUBLIC zstep-state)
