zstep_library(zstep-paint PUBLIC zstep-explain)
