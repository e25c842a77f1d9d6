zstep_library(zstep-views PUBLIC zstep-export Qt6::Widgets)
