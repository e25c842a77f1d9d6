zstep_library(zstep-explain PUBLIC zstep-sight)
