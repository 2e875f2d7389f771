fourcorner_tests(editor_tests FOLDERS . LIBRARIES fourcorner_editor)
