# Fourcorner as a game's author meets it: the README's example, and the example game built against
# an installed copy and a fetched one.

function(embed_test name answer)
    add_test(NAME Embed.${name} COMMAND ${ARGN})
    set_tests_properties(Embed.${name} PROPERTIES LABELS embed_tests PASS_REGULAR_EXPRESSION ${answer})
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
string(REGEX MATCH "```cpp\r?\n([^`]*)```" block "${readme}")
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT readme_example.cpp CONTENT "@example@" @ONLY)

add_executable(readme_example ${CMAKE_CURRENT_BINARY_DIR}/readme_example.cpp)
add_executable(game ${PROJECT_SOURCE_DIR}/examples/game/game.cpp)
foreach(program IN ITEMS readme_example game)
    fourcorner_options(${program})
    target_link_libraries(${program} PRIVATE fourcorner::core)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# By (95, 95) and (205, 95); then 120 units along the straight line.
embed_test(TheReadmesExampleRoutesMovesAndFollows
           "^327\\.539 round the crate\nx is 140\\.938 after 60 ticks\n$" readme_example)

# 120 units, then by (184, 226) and (216, 226): 539.5 in all, at 2 a tick.
set(game_ending "another way\ntick 270 at \\(360, 60\\): the guard stops")
embed_test(TheGameFindsAnotherDoor ${game_ending} game)

set(script ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER})
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch)

if(FOURCORNER_INSTALL)
    embed_test(TheGameBuildsAgainstAnInstalledCoreAlone ${game_ending}
               ${script} -DSCRATCH=${scratch}/installed_core -P ${here}/installed_core.cmake)
    embed_test(AToolBuildsWithEveryInstalledHeaderAndReadsAnExample "5 obstacles"
               ${script} -DSCRATCH=${scratch}/installed_io -DDATADIR=${CMAKE_INSTALL_DATADIR}
               -P ${here}/installed_io.cmake)
    embed_test(TheCExampleBuildsAgainstTheInstalledLibrary "print what the docs say"
               ${script} -DSCRATCH=${scratch}/installed_c -DLIBDIR=${CMAKE_INSTALL_LIBDIR} -DNM=${CMAKE_NM}
               -P ${here}/installed_c.cmake)
endif()

find_package(Git)
embed_test(TheGameBuildsFromAGitUrl ${game_ending}
           ${script} -DSCRATCH=${scratch}/fetched -DGIT=${GIT_EXECUTABLE} -P ${here}/fetched.cmake)
if(NOT Git_FOUND)
    set_tests_properties(Embed.TheGameBuildsFromAGitUrl PROPERTIES DISABLED ON)
endif()
