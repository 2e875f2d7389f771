# Makes the npm package ARCHIVE, working in the current folder. See CMakeLists.txt for the arguments.
cmake_minimum_required(VERSION 3.25)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
include(${here}/../../cmake/web_licences.cmake)

file(REMOVE_RECURSE ${package})
file(COPY ${here}/bin ${here}/src ${CMAKE_CURRENT_BINARY_DIR}/package.json DESTINATION ${package})
file(COPY ${PROGRAMS}/browser.js ${PROGRAMS}/node.js ${PROGRAMS}/node.wasm ${PROGRAMS}/fourcorner.wasm
     DESTINATION ${package}/compiled NO_SOURCE_PERMISSIONS)
file(COPY_FILE ${PROGRAMS}/fourcorner.js ${package}/compiled/command.cjs)
file(COPY_FILE ${here}/../../docs/bindings.md ${package}/README.md)
file(COPY_FILE ${here}/../../LICENSE ${package}/LICENSE)
add_licences(${package}/licences libcli11-dev)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${ARCHIVE} --format=gnutar package COMMAND_ERROR_IS_FATAL ANY)
