find_package(Qt6 REQUIRED COMPONENTS Test)
add_subdirectory(support)
add_subdirectory(fuzz)

set(not_tests Mesa Targets Fuzzer)
if(WIN32)
    # These need EGL, a compiler or pdftotext.
    list(APPEND not_tests ConformanceTest ListingHost ListingTest DocumentTest)
endif()
list(JOIN not_tests | not_tests)

# One program holds every test class. Each NAMETest.cpp has one, and is one test to ctest.
add_executable(zstep-tests main.cpp)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP views)
foreach(folder raster timeline conformance diagnosis lesson fuzz state explain export cli views)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(${not_tests})\\.cpp$")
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

target_link_libraries(zstep-tests PRIVATE zstep-views zstep-resources zstep-test-support zstep-fuzz-targets Qt6::Test)
set(program $<IF:$<BOOL:${WIN32}>,zstep-console,zstep>)
target_compile_definitions(zstep-tests PRIVATE ZSTEP_PROGRAM="$<TARGET_FILE:${program}>")
set_target_properties(zstep-tests PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
add_dependencies(zstep-tests zstep)

if(WIN32)
    add_test(NAME SamePlatformsTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/same-output $<TARGET_FILE:zstep-console>)
    return()
endif()

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
add_library(zstep-mesa STATIC conformance/Mesa.cpp)
target_include_directories(zstep-mesa PUBLIC conformance)
target_link_libraries(zstep-mesa PUBLIC zstep-scene OpenGL::OpenGL OpenGL::EGL)
add_subdirectory(benchmarks)

target_link_libraries(zstep-tests PRIVATE zstep-mesa)
target_compile_definitions(zstep-tests PRIVATE
    ZSTEP_COMPILER="${CMAKE_CXX_COMPILER}" ZSTEP_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
# ListingTest compiles the Code tab's listings, which call back into the program.
set_target_properties(zstep-tests PROPERTIES ENABLE_EXPORTS ON)

add_test(NAME WalkthroughTest COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/browser/walkthrough.test.js)
set_tests_properties(WalkthroughTest PROPERTIES ENVIRONMENT "ZSTEP=$<TARGET_FILE:zstep>")
