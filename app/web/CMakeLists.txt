find_file(FOURCORNER_REGULAR_FONT Inter-Regular.otf HINTS /usr/share/fonts/opentype/inter REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_file(FOURCORNER_BOLD_FONT Inter-SemiBold.otf HINTS /usr/share/fonts/opentype/inter REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_file(FOURCORNER_EAST_ASIAN_FONT wqy-microhei.ttc HINTS /usr/share/fonts/truetype/wqy REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# The editor as an ES module, with the examples and the Latin fonts inside it.
add_executable(fourcorner_web)
fourcorner_sources(fourcorner_web . ../gui/shell)
target_link_libraries(fourcorner_web PRIVATE fourcorner_gui embind)
target_link_options(fourcorner_web PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    --embed-file=${PROJECT_SOURCE_DIR}/scenes@/files/examples
    --embed-file=${FOURCORNER_REGULAR_FONT}@/fonts/Inter-Regular.otf
    --embed-file=${FOURCORNER_BOLD_FONT}@/fonts/Inter-SemiBold.otf)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenes/*)
set_target_properties(fourcorner_web PROPERTIES OUTPUT_NAME editor LINK_DEPENDS "${examples}")

add_custom_target(site
    COMMAND ${CMAKE_COMMAND} -DSITE=${PROJECT_BINARY_DIR}/site -DPROGRAM=$<TARGET_FILE_DIR:fourcorner_web>
            -DEAST_ASIAN_FONT=${FOURCORNER_EAST_ASIAN_FONT} -DSOURCES=${FOURCORNER_SOURCES}
            -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/make_site.cmake
    DEPENDS fourcorner_web
    COMMENT "Putting the site together" VERBATIM)
