# The zip for Windows: the two programs, with all that they read beside them.
enable_language(RC)

find_program(FOURCORNER_RSVG rsvg-convert REQUIRED)
find_program(FOURCORNER_ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/fourcorner.svg)
foreach(size IN ITEMS 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${drawing} VERBATIM
        COMMAND ${FOURCORNER_RSVG} --width ${size} --height ${size} --output ${size}.png ${drawing})
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT fourcorner.ico DEPENDS ${pictures} VERBATIM
    COMMAND ${FOURCORNER_ICOTOOL} --create --output fourcorner.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png)

# Gives `program` its icon, its manifest and the details that Explorer shows, and puts it in the zip.
function(package_program program description)
    configure_file(program.rc.in ${program}.rc @ONLY)
    add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES OBJECT_DEPENDS
        "${CMAKE_CURRENT_BINARY_DIR}/fourcorner.ico;${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    target_link_libraries(${program} PRIVATE ${program}-resources)
    install(TARGETS ${program} DESTINATION .)
endfunction()

package_program(fourcorner "Fourcorner's command line")
package_program(fourcorner-editor "Fourcorner")

install(TARGETS fourcorner_c RUNTIME DESTINATION c ARCHIVE DESTINATION c FILE_SET HEADERS DESTINATION c/include)

set(root ${PROJECT_SOURCE_DIR})
install(FILES ${root}/README.md ${root}/LICENSE DESTINATION .)
install(DIRECTORY ${root}/scenes ${root}/examples ${root}/docs DESTINATION .)
install(FILES /usr/share/fonts/opentype/inter/Inter-Regular.otf /usr/share/fonts/opentype/inter/Inter-SemiBold.otf
              /usr/share/fonts/truetype/wqy/wqy-microhei.ttc
        DESTINATION fonts)

# Debian's notice for each thing that is linked in or shipped, and the licences that those refer to.
foreach(package IN ITEMS fmtlib pugixml zlib libzstd libpng1.6 libjpeg-turbo imgui glfw3)
    install(FILES ${FOURCORNER_SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(package IN ITEMS libexpected-dev nlohmann-json3-dev libcli11-dev python3-glad fonts-inter
                         fonts-wqy-microhei mingw-w64-common gcc-mingw-w64-base)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence IN ITEMS Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences/common-licenses RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME fourcorner-${PROJECT_VERSION}-windows)
include(CPack)
