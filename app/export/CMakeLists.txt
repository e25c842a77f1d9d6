zstep_library(zstep-export PUBLIC zstep-paint PRIVATE Qt6::Svg)
