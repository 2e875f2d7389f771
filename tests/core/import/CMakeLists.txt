fourcorner_tests(import_tests FOLDERS .
                 LIBRARIES fourcorner::io fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB
                           PkgConfig::zstd)
if(FOURCORNER_FROM_SOURCE)
    target_link_libraries(import_tests PRIVATE zstd::compress)
endif()
