cmake_minimum_required(VERSION 3.25)
project(fourcorner VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Routes an agent around rectangles, and names the gap that stops it")

include(CMakeDependentOption)
option(FOURCORNER_IO "Build fourcorner::io, the scene and level files" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(FOURCORNER_APPS "Build the command line" ${PROJECT_IS_TOP_LEVEL} FOURCORNER_IO OFF)
cmake_dependent_option(FOURCORNER_GUI "Build the editor's window" ON FOURCORNER_APPS OFF)
cmake_dependent_option(FOURCORNER_TESTS "Build the tests" ON FOURCORNER_APPS OFF)
option(FOURCORNER_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(cmake/targets.cmake)

add_subdirectory(third_party)
add_subdirectory(core)
if(FOURCORNER_APPS)
    add_subdirectory(app)
endif()
if(FOURCORNER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
