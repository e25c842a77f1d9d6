cmake_minimum_required(VERSION 4.4)
project(zstep VERSION 0.1.0 DESCRIPTION "Step through a z-buffer, one pixel at a time" LANGUAGES CXX)
# The newest cross compiler for Windows is a version behind.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "zstep needs GCC 16 or newer, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(ZSTEP_TESTS "Build the tests, which also need EGL and OpenGL" OFF)
option(ZSTEP_TBB "Use oneTBB for loops on several cores, and not plain threads" ON)
# Most of a file's compile time goes on the headers that it shares with the rest of its folder.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(ZSTEP_FUZZERS "With the tests, build the fuzzers, which need Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
if(CMAKE_CROSSCOMPILING)
    set(PKG_CONFIG_ARGN --static)
    # Debian's Qt hides its plugins from CMake unless asked.
    set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
endif()
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)

if(MSVC)
    add_compile_options(/utf-8 /bigobj /fp:precise)
    add_compile_definitions(NOMINMAX)
else()
    # A fused multiply-add rounds differently, and only some instruction sets have one.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

add_compile_definitions(QT_NO_KEYWORDS)

# Makes a library of the current folder, or of one within it. Its headers are visible only to targets that link
# it, so an include that points the wrong way fails to build.
function(zstep_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" FOLDER "PUBLIC;PRIVATE")
    cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR "${ARG_FOLDER}" OUTPUT_VARIABLE folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${folder})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

foreach(folder base frame scene raster dispatch timeline diagnosis import)
    add_subdirectory(engine/${folder})
endforeach()
if(EMSCRIPTEN)
    # What draws is built for speed, and the rest for a short first visit.
    add_compile_options(-Oz)
endif()
add_subdirectory(engine/lesson)
add_subdirectory(engine/grading)
add_subdirectory(app)
if(WIN32)
    add_subdirectory(packaging/windows)
elseif(NOT EMSCRIPTEN)
    add_subdirectory(packaging)
endif()

if(ZSTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
