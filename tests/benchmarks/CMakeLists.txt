add_library(zstep-workloads STATIC Workloads.cpp)
target_link_libraries(zstep-workloads PUBLIC zstep-lesson)

add_executable(zstep-bench Bench.cpp)
target_link_libraries(zstep-bench PRIVATE zstep-workloads zstep-mesa zstep-resources)

add_executable(zstep-window-bench WindowBench.cpp)
target_link_libraries(zstep-window-bench PRIVATE zstep-workloads zstep-views zstep-resources Qt6::Test)
