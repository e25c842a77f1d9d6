cmake_minimum_required(VERSION 3.25)
project(zstep VERSION 0.1.0 DESCRIPTION "Step through a z-buffer, one pixel at a time" LANGUAGES CXX)

option(ZSTEP_TESTS "Build the tests, which also need EGL and OpenGL" OFF)
option(ZSTEP_FUZZERS "With the tests, build the fuzzers, which need Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)

if(MSVC)
    add_compile_options(/utf-8 /bigobj /fp:precise)
    add_compile_definitions(NOMINMAX)
else()
    # A fused multiply-add rounds differently, and only some instruction sets have one.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    # libstdc++ 12's stable_sort calls a function that it has itself deprecated.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
# oneTBB has functions called "emit".
add_compile_definitions(QT_NO_KEYWORDS)

# Makes the current folder a library. Its headers are visible only to targets that link it, so an
# include that points the wrong way fails to build.
function(zstep_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

add_subdirectory(engine/scene)
add_subdirectory(engine/raster)
add_subdirectory(engine/timeline)
add_subdirectory(engine/diagnosis)
add_subdirectory(engine/lesson)
add_subdirectory(app)
add_subdirectory(packaging)

if(ZSTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
