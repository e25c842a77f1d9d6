find_package(hwy REQUIRED)
zstep_library(zstep-dispatch PUBLIC zstep-raster hwy::hwy)
# The stages work on at most sixteen lanes and keep vectors in structs, which rules out the scalable targets.
target_compile_definitions(zstep-dispatch PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Each of its files includes itself once for each instruction set.
set_target_properties(zstep-dispatch PROPERTIES UNITY_BUILD OFF)
