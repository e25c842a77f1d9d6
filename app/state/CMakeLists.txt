zstep_library(zstep-state PUBLIC zstep-lesson Qt6::Gui)
set_target_properties(zstep-state PROPERTIES AUTOMOC ON)
