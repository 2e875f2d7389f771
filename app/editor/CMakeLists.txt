add_library(fourcorner_editor STATIC)
fourcorner_sources(fourcorner_editor .)
target_link_libraries(fourcorner_editor
    PUBLIC fourcorner_picture fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
