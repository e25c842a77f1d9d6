zstep_library(zstep-test-support PUBLIC zstep-lesson)
target_compile_definitions(zstep-test-support PUBLIC ZSTEP_SOURCE="${PROJECT_SOURCE_DIR}")
