fourcorner_tests(gui_tests FOLDERS . LIBRARIES fourcorner_gui)
