zstep_library(zstep-sight PUBLIC zstep-grading)
