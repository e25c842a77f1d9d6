find_path(GLM_INCLUDE_DIR glm/glm.hpp REQUIRED)
zstep_library(zstep-frame PUBLIC zstep-base)
target_include_directories(zstep-frame SYSTEM PUBLIC ${GLM_INCLUDE_DIR})
