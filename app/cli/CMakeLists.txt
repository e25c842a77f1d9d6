zstep_library(zstep-cli PUBLIC zstep-views)
target_compile_definitions(zstep-cli PRIVATE ZSTEP_VERSION="${PROJECT_VERSION}")
