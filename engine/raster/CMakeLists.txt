zstep_library(zstep-raster PUBLIC zstep-frame)
