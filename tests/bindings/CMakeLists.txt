# The tests of the JavaScript and C# packages are run by `./run.sh web test` and `./run.sh csharp test`.
fourcorner_tests(c_tests FOLDERS c LIBRARIES fourcorner::c fourcorner_cli nlohmann_json::nlohmann_json)
if(WIN32)
    # Windows looks for a DLL beside the program.
    add_custom_command(TARGET c_tests POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:fourcorner_c> $<TARGET_FILE_DIR:c_tests>)
    return()
endif()

add_executable(fourcorner-bench-native bench/native.cpp)
fourcorner_options(fourcorner-bench-native)
target_link_libraries(fourcorner-bench-native PRIVATE fourcorner::c fourcorner::io)
