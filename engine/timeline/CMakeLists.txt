zstep_library(zstep-timeline PUBLIC zstep-dispatch)
