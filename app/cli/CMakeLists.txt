zstep_library(zstep-cli PUBLIC zstep-lesson zstep-state Qt6::Widgets)
target_compile_definitions(zstep-cli PRIVATE ZSTEP_VERSION="${PROJECT_VERSION}")
