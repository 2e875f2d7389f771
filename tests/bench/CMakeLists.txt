find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)
find_library(RECAST_LIBRARY Recast)
find_library(DETOUR_LIBRARY Detour)
if(NOT (UNIX AND RECAST_INCLUDE_DIR AND RECAST_LIBRARY AND DETOUR_LIBRARY))
    message(STATUS "Recast and Detour were not found, so fourcorner-bench is left out")
    return()
endif()

add_library(bench_race STATIC)
fourcorner_sources(bench_race race)
target_include_directories(bench_race PUBLIC .)
target_include_directories(bench_race SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(bench_race
    PUBLIC fourcorner::io fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
fourcorner_tests(bench_tests FOLDERS race_tests LIBRARIES bench_race)

add_executable(fourcorner-bench door_worlds.cpp doors.cpp frames.cpp generated.cpp main.cpp
               many_levels.cpp plot.cpp report.cpp scale.cpp)
target_sources(fourcorner-bench PRIVATE awkward_scenes.cpp cliffs.cpp)
fourcorner_options(fourcorner-bench)
target_link_libraries(fourcorner-bench PRIVATE bench_race fourcorner_cli test_support CLI11::CLI11)
if(FOURCORNER_GUI)
    target_link_libraries(fourcorner-bench PRIVATE fourcorner_gui)
    target_compile_definitions(fourcorner-bench PRIVATE FOURCORNER_BENCH_FRAMES)
else()
    set_source_files_properties(frames.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The figures vary, so this checks only that each engine reports them, and that two are exact.
set(figures [["cold_ms":[^,]+,"first_us":[^,]+,"query_us":[^,]+,]])
set(exact [["excess":0.0,"worst_excess":0.0,"lost":0,"bytes":]])
add_test(NAME Bench.ReportsEveryEngine COMMAND fourcorner-bench yard.map --json --rounds 1
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Bench.ReportsEveryEngine PROPERTIES LABELS bench_tests PASS_REGULAR_EXPRESSION
    "detour.*detour-16.*detour-32.*detour-64.*${figures}.edit_us.*refined.*shortest.*${figures}.edit_us[^,]+,${exact}.*baked.*${figures}${exact}")
