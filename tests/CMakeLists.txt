find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

add_subdirectory(support)
add_subdirectory(benchmarks)
add_subdirectory(fuzz)

add_library(zstep-mesa STATIC conformance/Mesa.cpp)
target_include_directories(zstep-mesa PUBLIC conformance)
target_link_libraries(zstep-mesa PUBLIC zstep-scene OpenGL::OpenGL OpenGL::EGL)

# One program holds every test class. Each NAMETest.cpp has one, and is one test to ctest.
add_executable(zstep-tests main.cpp)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP views)
foreach(folder raster timeline conformance diagnosis lesson fuzz state explain export cli views)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(Mesa|Targets|Fuzzer)\\.cpp$")
    target_sources(zstep-tests PRIVATE ${sources})
    if(folder MATCHES "raster|timeline|diagnosis")
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP engine)
    elseif(folder MATCHES "fuzz|explain|export|cli")
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP others)
    else()
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endif()
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND zstep-tests ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endforeach()
# It takes longest, so it starts first.
set_tests_properties(FitTest PROPERTIES COST 1000)

target_link_libraries(zstep-tests PRIVATE
    zstep-views zstep-resources zstep-test-support zstep-fuzz-targets zstep-mesa Qt6::Test)
target_compile_definitions(zstep-tests PRIVATE ZSTEP_COMPILER="${CMAKE_CXX_COMPILER}"
    ZSTEP_PROGRAM="$<TARGET_FILE:zstep>" ZSTEP_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
# ListingTest compiles the Code tab's listings, which call back into the program.
set_target_properties(zstep-tests PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP ENABLE_EXPORTS ON)
add_dependencies(zstep-tests zstep)

add_test(NAME WalkthroughTest COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/browser/walkthrough.test.js)
set_tests_properties(WalkthroughTest PROPERTIES ENVIRONMENT "ZSTEP=$<TARGET_FILE:zstep>")
