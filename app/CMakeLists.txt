add_subdirectory(platform)
add_subdirectory(report)
# These two are also a part of the shared library.
set_target_properties(fourcorner_platform fourcorner_report PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_subdirectory(picture)
add_subdirectory(editor)
add_subdirectory(cli)
if(FOURCORNER_GUI)
    add_subdirectory(gui)
endif()
if(FOURCORNER_GUI AND EMSCRIPTEN)
    add_subdirectory(web)
endif()

# Every program needs the platform layer, so every build checks the order of the layers.
set(check_includes ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
file(GLOB_RECURSE app_files CONFIGURE_DEPENDS *.cpp *.hpp)
add_custom_command(OUTPUT includes_checked
    COMMAND ${CMAKE_COMMAND} -DAPP=${CMAKE_CURRENT_SOURCE_DIR} -P ${check_includes}
    COMMAND ${CMAKE_COMMAND} -E touch includes_checked
    DEPENDS ${app_files} ${check_includes}
    COMMENT "Checking the order of includes in app/" VERBATIM)
add_custom_target(fourcorner_check_includes DEPENDS includes_checked)
add_dependencies(fourcorner_platform fourcorner_check_includes)
