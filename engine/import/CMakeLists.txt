find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
zstep_library(zstep-import PUBLIC zstep-diagnosis Qt6::Gui)
target_include_directories(zstep-import SYSTEM PRIVATE ${STB_INCLUDE_DIR})
