find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
zstep_library(zstep-raster PUBLIC zstep-scene TBB::tbb hwy::hwy)
# The kernel works on at most sixteen lanes and keeps vectors in structs, which rules out the scalable targets.
target_compile_definitions(zstep-raster PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
