fourcorner_tests(picture_tests FOLDERS . LIBRARIES fourcorner_picture pugixml::pugixml)
