zstep_library(zstep-test-support PUBLIC zstep-grading PRIVATE PkgConfig::libzip)
target_compile_definitions(zstep-test-support PUBLIC ZSTEP_SOURCE="${PROJECT_SOURCE_DIR}")
