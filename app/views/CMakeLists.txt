zstep_library(zstep-views PUBLIC zstep-paint Qt6::Widgets)
