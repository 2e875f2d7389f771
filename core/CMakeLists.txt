find_package(Threads REQUIRED GLOBAL)

# Games often link their code into a shared library. GCC stops inlining for that unless told not to.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

add_library(fourcorner_core STATIC)
add_library(fourcorner::core ALIAS fourcorner_core)
fourcorner_sources(fourcorner_core
    fourcorner/geometry fourcorner/world fourcorner/route fourcorner/follow fourcorner/analysis
    fourcorner/progression)
target_include_directories(fourcorner_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ takes the stack to be aligned for AVX, which on Windows it is not (GCC bug 54412).
    target_compile_options(fourcorner_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(FOURCORNER_IO)
    add_library(fourcorner_io STATIC)
    add_library(fourcorner::io ALIAS fourcorner_io)
    fourcorner_sources(fourcorner_io fourcorner/scene fourcorner/import)
    target_link_libraries(fourcorner_io
        PUBLIC fourcorner::core tl::expected
        PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
endif()
