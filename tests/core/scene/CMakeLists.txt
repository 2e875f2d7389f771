fourcorner_tests(scene_tests FOLDERS . LIBRARIES fourcorner::io)
