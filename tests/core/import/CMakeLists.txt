fourcorner_tests(import_tests FOLDERS .
                 LIBRARIES fourcorner::io fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB
                           PkgConfig::zstd)
