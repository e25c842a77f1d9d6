zstep_library(zstep-scene PUBLIC zstep-frame)
