find_package(yaml-cpp REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(muparser REQUIRED)
# Qt Gui is here only for images and its list of CSS colour names.
zstep_library(zstep-lesson
    PUBLIC zstep-timeline Qt6::Gui
    PRIVATE yaml-cpp tinyobjloader::tinyobjloader_double TinyGLTF::TinyGLTF muparser::muparser)
target_compile_definitions(zstep-lesson PRIVATE TINYOBJLOADER_USE_DOUBLE)
