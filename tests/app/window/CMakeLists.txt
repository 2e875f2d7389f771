fourcorner_tests(window_tests FOLDERS . LIBRARIES fourcorner_gui)
target_compile_definitions(window_tests PRIVATE FOURCORNER_EDITOR="$<TARGET_FILE:fourcorner-editor>")
add_dependencies(window_tests fourcorner-editor)
