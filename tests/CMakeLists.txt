find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

add_subdirectory(support)

# Each NAMETest.cpp in a folder is one Qt Test program.
function(zstep_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE zstep-test-support Qt6::Test ${ARGN})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

add_library(zstep-mesa STATIC conformance/Mesa.cpp)
target_include_directories(zstep-mesa PUBLIC conformance)
target_link_libraries(zstep-mesa PUBLIC zstep-scene PRIVATE OpenGL::OpenGL OpenGL::EGL)

add_library(zstep-window-driver STATIC views/Driver.cpp)
target_link_libraries(zstep-window-driver PUBLIC zstep-views zstep-test-support Qt6::Test)

add_subdirectory(benchmarks)

zstep_tests(raster)
zstep_tests(timeline)
zstep_tests(lesson zstep-resources)
zstep_tests(state zstep-state zstep-resources)
zstep_tests(explain zstep-explain zstep-resources)
zstep_tests(views zstep-window-driver zstep-resources)
zstep_tests(conformance zstep-mesa)
zstep_tests(cli Qt6::Gui)
foreach(test CommandLineTest WhatIfTest)
    add_dependencies(${test} zstep)
    target_compile_definitions(${test} PRIVATE ZSTEP_PROGRAM="$<TARGET_FILE:zstep>")
endforeach()
