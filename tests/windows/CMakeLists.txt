# These try the zip as a user would, so `cpack` must have made it. with-wine.sh gives them a Wine.
set(FOURCORNER_NATIVE_PROGRAM ${PROJECT_SOURCE_DIR}/build/bin/fourcorner CACHE FILEPATH
    "The command line for this machine, whose bytes that for Windows must match")
set(zip ${PROJECT_BINARY_DIR}/fourcorner-${PROJECT_VERSION}-windows.zip)

add_test(NAME zip_command_line
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh ${zip} ${FOURCORNER_NATIVE_PROGRAM})
add_test(NAME zip_editor
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/editor.sh ${zip} ${PROJECT_BINARY_DIR}/screenshots)
# No other program may take the keyboard from it.
set_tests_properties(zip_editor PROPERTIES RUN_SERIAL ON)
