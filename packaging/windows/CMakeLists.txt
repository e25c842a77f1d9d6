# What lies beside the programs, and the target "packages", which makes the zip and the installer.
foreach(library Core Gui Widgets Svg)
    install(FILES $<TARGET_FILE:Qt6::${library}> DESTINATION .)
endforeach()
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
install(FILES $<TARGET_FILE:Qt6::QJpegPlugin> $<TARGET_FILE:Qt6::QSvgPlugin> DESTINATION imageformats)
install(FILES $<TARGET_FILE:Qt6::QSvgIconPlugin> DESTINATION iconengines)
install(FILES $ENV{ZSTEP_RUNTIME}/libstdc++-6.dll $ENV{ZSTEP_RUNTIME}/libgcc_s_seh-1.dll DESTINATION .)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION .)
install(DIRECTORY ../../docs ../../build/web/site DESTINATION .)

set(name zstep-${PROJECT_VERSION}-windows-x64)
set(stage ${CMAKE_CURRENT_BINARY_DIR}/${name})
set(out ${PROJECT_SOURCE_DIR}/build/packages)
add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${stage}
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${stage} --strip > install.log
    COMMAND sh -c "${CMAKE_STRIP} ${stage}/*.dll"
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/licences windows ${stage}/licences.txt
    COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${out}/${name}.zip --format=zip ${name}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installer ${stage} ${PROJECT_VERSION} ${PROJECT_BINARY_DIR}/app/windows/zstep.ico
            ${out}/${name}-setup.exe
    VERBATIM)
add_dependencies(packages zstep zstep-console)
