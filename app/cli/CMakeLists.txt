add_library(fourcorner_cli STATIC)
fourcorner_sources(fourcorner_cli check commands input output)
target_sources(fourcorner_cli PRIVATE run.cpp)
target_include_directories(fourcorner_cli PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(fourcorner_cli PRIVATE FOURCORNER_VERSION="${PROJECT_VERSION}")
target_link_libraries(fourcorner_cli
    PUBLIC fourcorner_picture
    PRIVATE CLI11::CLI11 fmt::fmt)

add_executable(fourcorner main.cpp)
fourcorner_options(fourcorner)
target_link_libraries(fourcorner PRIVATE fourcorner_cli)
if(EMSCRIPTEN)
    # A program for Node.js, on the machine's own files.
    target_link_options(fourcorner PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
endif()
