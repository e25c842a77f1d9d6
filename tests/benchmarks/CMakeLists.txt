add_executable(zstep-bench Bench.cpp Workloads.cpp)
target_link_libraries(zstep-bench PRIVATE zstep-state zstep-mesa zstep-resources)
