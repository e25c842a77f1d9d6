find_package(glm REQUIRED)
zstep_library(zstep-frame PUBLIC zstep-base glm::glm)
