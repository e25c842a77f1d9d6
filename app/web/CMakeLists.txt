# The program as WebAssembly. scripts/web joins it with the page in site/.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_executable(zstep ${sources})
target_link_libraries(zstep PRIVATE zstep-views zstep-resources)
target_compile_definitions(zstep PRIVATE ZSTEP_VERSION="${PROJECT_VERSION}")
qt_import_plugins(zstep EXCLUDE_BY_TYPE iconengines EXCLUDE Qt6::QGifPlugin)
set_target_properties(zstep PROPERTIES NO_WASM_DEFAULT_FILES ON QT_WASM_MAXIMUM_MEMORY 2GB)
# work.js finds an import and an export by name, so exports.js keeps the names.
target_link_options(zstep PRIVATE -Os -lexports.js -sEXPORT_ES6 -sENVIRONMENT=web)
