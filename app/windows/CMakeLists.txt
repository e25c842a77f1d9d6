enable_language(RC)
foreach(size 16 24 32 48 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${PROJECT_SOURCE_DIR}/packaging/zstep.svg
        COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${PROJECT_SOURCE_DIR}/packaging/zstep.svg)
    list(APPEND icons ${size}.png)
endforeach()
add_custom_command(OUTPUT zstep.ico DEPENDS ${icons} COMMAND icotool --create -o zstep.ico ${icons})
configure_file(zstep.rc.in zstep.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/zstep.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/zstep.ico)

# Apart from the programs, whose definitions windres would hand to a shell unquoted.
add_library(zstep-icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/zstep.rc)

add_executable(zstep WIN32)
add_executable(zstep-console)
set_target_properties(zstep-console PROPERTIES OUTPUT_NAME zstep-cli)
foreach(program zstep zstep-console)
    target_sources(${program} PRIVATE main.cpp)
    target_link_libraries(${program} PRIVATE zstep-cli zstep-icon zstep-resources)
    set_target_properties(${program} PROPERTIES UNITY_BUILD OFF)
    install(TARGETS ${program} DESTINATION .)
endforeach()
