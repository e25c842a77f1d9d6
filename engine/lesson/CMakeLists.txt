find_package(yaml-cpp REQUIRED)
find_package(muparser REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
# Qt Gui is here only for images and its list of CSS colour names.
zstep_library(zstep-lesson PUBLIC zstep-diagnosis Qt6::Gui PRIVATE yaml-cpp muparser::muparser)
target_include_directories(zstep-lesson SYSTEM PRIVATE ${STB_INCLUDE_DIR})
