# Turns the archive's copy of the installed files into one that needs only the C library and a display. It takes
# Qt, the other libraries and the fonts from where Debian keeps them.
cmake_minimum_required(VERSION 4.4)
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()
set(root ${CPACK_TEMPORARY_DIRECTORY})

function(ask result)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${answer} PARENT_SCOPE)
endfunction()

# Copies a file, and the licence of the package that it comes from.
function(bundle file folder)
    file(REAL_PATH ${file} real)
    cmake_path(GET file FILENAME name)
    file(MAKE_DIRECTORY ${root}/${folder} ${root}/share/licences)
    file(COPY_FILE ${real} ${root}/${folder}/${name})
    string(REGEX REPLACE "^/usr" "*" pattern ${real})
    # The compiler's run-time libraries may be newer than Debian's, and have the same licence.
    if(name MATCHES "^lib(stdc\\+\\+|gcc_s|gomp|atomic)\\.")
        set(owner libstdc++6)
    else()
        ask(owner dpkg-query --search ${pattern})
    endif()
    string(REGEX MATCH "^[^:]+" owner ${owner})
    file(REAL_PATH /usr/share/doc/${owner}/copyright licence)
    if(EXISTS ${licence})
        file(COPY_FILE ${licence} ${root}/share/licences/${owner})
    endif()
endfunction()

ask(pluginFolder /usr/lib/qt6/bin/qtpaths --query QT_INSTALL_PLUGINS)
foreach(plugin platforms/libqxcb platforms/libqoffscreen imageformats/libqjpeg imageformats/libqgif
        iconengines/libqsvgicon platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    bundle(${pluginFolder}/${plugin}.so plugins/${kind})
    list(APPEND plugins ${pluginFolder}/${plugin}.so)
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${root}/bin/zstep MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
foreach(library IN LISTS libraries)
    bundle(${library} lib)
    # oneTBB loads its allocator by name.
    if(library MATCHES "libtbb\\.so")
        cmake_path(REPLACE_FILENAME library libtbbmalloc.so.2)
        bundle(${library} lib)
    endif()
endforeach()
# Unlike a RUNPATH, an RPATH also holds for the libraries' own libraries.
ask(ignored patchelf --force-rpath --set-rpath "$ORIGIN/../lib" ${root}/bin/zstep)

ask(translationFolder /usr/lib/qt6/bin/qtpaths --query QT_INSTALL_TRANSLATIONS)
file(GLOB languages LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_LIST_DIR}/../../translations
     ${CMAKE_CURRENT_LIST_DIR}/../../translations/*)
foreach(language IN LISTS languages)
    if(EXISTS ${translationFolder}/qtbase_${language}.qm)
        bundle(${translationFolder}/qtbase_${language}.qm translations)
    endif()
endforeach()

foreach(font truetype/noto/NotoSans-Regular.ttf truetype/noto/NotoSans-Bold.ttf truetype/noto/NotoSans-Italic.ttf
        truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSansMono.ttf
        opentype/noto/NotoSansCJK-Regular.ttc opentype/noto/NotoSansCJK-Bold.ttc)
    bundle(/usr/share/fonts/${font} fonts)
endforeach()

file(WRITE ${root}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${root}/fonts)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/zstep DESTINATION ${root})
