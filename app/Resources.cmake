# What the program carries: the built-in lessons, the translations, and the reading copy's script and style.
# A site carries only English, and has each other language as a pack, build/web/packs/CODE.rcc, to be fetched.

function(zstep_resource list file alias)
    set(${list} "${${list}}<file alias=\"${alias}\">${file}</file>\n" PARENT_SCOPE)
    set(${list}_files ${${list}_files} ${file} PARENT_SCOPE)
endfunction()

function(zstep_rcc list output)
    file(CONFIGURE OUTPUT ${list}.qrc CONTENT "<RCC><qresource>\n${${list}}</qresource></RCC>\n")
    add_custom_command(OUTPUT ${output} DEPENDS ${${list}_files} ${CMAKE_CURRENT_BINARY_DIR}/${list}.qrc
        COMMAND Qt6::rcc --no-zstd ${ARGN} --output ${output} ${list}.qrc)
endfunction()

set(root ${PROJECT_SOURCE_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
zstep_resource(carried ${root}/lessons/template/lesson.yaml template/lesson.yaml)
zstep_resource(carried ${root}/app/export/walkthrough.js export/walkthrough.js)
zstep_resource(carried ${root}/app/export/walkthrough.css export/walkthrough.css)
zstep_resource(carried ${root}/packaging/zstep.svg zstep.svg)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${root} ${root}/lessons/*.yaml)
foreach(lesson IN LISTS lessons)
    zstep_resource(carried ${root}/${lesson} ${lesson})
endforeach()

file(GLOB languages CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${root}/translations ${root}/translations/*)
list(FILTER languages EXCLUDE REGEX "\\.")
foreach(language IN LISTS languages)
    set(folder ${root}/translations/${language})
    set(list carried)
    if(EMSCRIPTEN AND NOT language STREQUAL en)
        set(list pack-${language})
    endif()

    add_custom_command(OUTPUT ${made}/${language}.qm DEPENDS ${folder}/interface.ts
        COMMAND Qt6::lrelease -silent -nounfinished ${folder}/interface.ts -qm ${language}.qm)
    zstep_resource(${list} ${made}/${language}.qm translations/${language}.qm)
    file(GLOB texts CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.ts)
    list(REMOVE_ITEM texts interface.ts)
    foreach(text IN LISTS texts)
        zstep_resource(${list} ${folder}/${text} lessons/${text})
    endforeach()
    # Where Qt is not the system's, nor are the translations of its own buttons.
    if(CMAKE_CROSSCOMPILING AND EXISTS /usr/share/qt6/translations/qtbase_${language}.qm)
        zstep_resource(${list} /usr/share/qt6/translations/qtbase_${language}.qm translations/qtbase_${language}.qm)
    endif()

    # A menu of languages needs their names, and none of them loaded.
    file(READ ${folder}/interface.ts interface)
    if(interface MATCHES "<source>English</source>[^/]*/extracomment>[^<]*<translation>([^<]+)<")
        file(CONFIGURE OUTPUT names/${language} CONTENT "${CMAKE_MATCH_1}")
        zstep_resource(carried ${made}/names/${language} languages/${language})
    endif()

    if(list MATCHES "^pack-")
        zstep_rcc(${list} ${PROJECT_BINARY_DIR}/packs/${language}.rcc --binary --no-compress)
        list(APPEND packs ${PROJECT_BINARY_DIR}/packs/${language}.rcc)
    endif()
endforeach()

if(EMSCRIPTEN)
    # The site is compressed as a whole.
    set(packing --no-compress)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packs)
    add_custom_target(zstep-packs ALL DEPENDS ${packs})
endif()
zstep_rcc(carried ${made}/resources.cpp --name zstep ${packing})
add_library(zstep-resources OBJECT ${made}/resources.cpp)
target_link_libraries(zstep-resources PRIVATE Qt6::Core)
set_target_properties(zstep-resources PROPERTIES UNITY_BUILD OFF)
