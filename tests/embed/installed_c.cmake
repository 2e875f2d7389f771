# Builds the C example of the docs against an installed copy, through pkg-config and through CMake.
include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_fourcorner()
file(READ ${SOURCE}/docs/bindings.md docs)
string(REGEX MATCH "```c\r?\n([^`]*)```" block "${docs}")
file(WRITE ${SCRATCH}/game/game.c "${CMAKE_MATCH_1}")
string(REGEX MATCH "```text\r?\n([^`]*)```" block "${docs}")
set(expected "${CMAKE_MATCH_1}")

function(expect_the_docs_output program)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${prefix}/${LIBDIR} ${program}
                    WORKING_DIRECTORY ${SOURCE}/scenes/levels OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    if(NOT printed STREQUAL expected)
        message(FATAL_ERROR "It printed: ${printed}")
    endif()
endfunction()

set(ENV{PKG_CONFIG_PATH} ${prefix}/${LIBDIR}/pkgconfig)
execute_process(COMMAND pkg-config --cflags --libs fourcorner OUTPUT_VARIABLE flags COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(flags UNIX_COMMAND "${flags}")
run(${COMPILER} -x c -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror ${SCRATCH}/game/game.c -o ${SCRATCH}/plain ${flags})
expect_the_docs_output(${SCRATCH}/plain)

file(WRITE ${SCRATCH}/game/CMakeLists.txt [[
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C)
find_package(fourcorner 1.0 REQUIRED COMPONENTS c)
add_executable(game game.c)
target_link_libraries(game PRIVATE fourcorner::c)
]])
build_project(${SCRATCH}/game -Dfourcorner_ROOT=${prefix} ${no_other_packages})
expect_the_docs_output(${SCRATCH}/build/game)

# The library must export the header's functions, and nothing else.
execute_process(COMMAND ${NM} --dynamic --defined-only --just-symbols ${prefix}/${LIBDIR}/libfourcorner.so
                OUTPUT_VARIABLE exported COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${exported}")
file(READ ${prefix}/include/fourcorner/fourcorner.h header)
string(REGEX MATCHALL "\nFOURCORNER_API [^(]+" declared "${header}")
list(TRANSFORM declared REPLACE "^.* " "")
list(SORT declared)
list(SORT exported)
if(NOT exported STREQUAL declared)
    message(FATAL_ERROR "It exports: ${exported}")
endif()
message("Both builds print what the docs say")
