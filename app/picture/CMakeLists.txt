add_library(fourcorner_picture STATIC)
fourcorner_sources(fourcorner_picture .)
target_include_directories(fourcorner_picture PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(fourcorner_picture PUBLIC fourcorner::io
                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
