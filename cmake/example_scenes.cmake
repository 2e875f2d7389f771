# The editor finds the examples from its own folder, so that an installed tree can be moved. A link
# makes the same path work in the build tree.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_bin)
set(FOURCORNER_SCENES_FROM_BIN ${data_from_bin}/fourcorner/scenes)
if(WIN32)
    # The zip has them beside the programs.
    set(FOURCORNER_SCENES_FROM_BIN scenes)
endif()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/fourcorner)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenes ${PROJECT_BINARY_DIR}/share/fourcorner/scenes SYMBOLIC)
