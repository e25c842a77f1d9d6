# Debian 12's own C++ library is older than the compiler's.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(zstep PRIVATE -static-libstdc++)
endif()

install(FILES org.zstep.zstep.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.zstep.zstep.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES zstep.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
# CMake 4.4's file(ARCHIVE_CREATE) fails on the raw format.
execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/zstep.1
                OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/zstep.1.gz COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS zstep.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/zstep.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../build/web/site DESTINATION ${CMAKE_INSTALL_DATADIR}/zstep OPTIONAL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The zstep authors <zstep@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "zstep teaches the z-buffer by stepping a real rasterizer forwards and back.
It has a course in six languages, a presenter mode, and handouts.")
set(CPACK_PACKAGE_FILE_NAME zstep-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be found from the program's libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-core, fonts-noto-cjk")

# The first tells Qt whether the desktop is dark.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/portable/bundle.cmake)
include(CPack)
