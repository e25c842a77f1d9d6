find_package(glm REQUIRED)
zstep_library(zstep-scene PUBLIC glm::glm)
