fourcorner_tests(cli_tests FOLDERS . LIBRARIES fourcorner_cli nlohmann_json::nlohmann_json pugixml::pugixml)
target_compile_definitions(cli_tests PRIVATE FOURCORNER_PROGRAM="$<TARGET_FILE:fourcorner>")
add_dependencies(cli_tests fourcorner)
