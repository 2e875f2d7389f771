cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

set(FOURCORNER_URL "" CACHE STRING "A git URL to fetch Fourcorner from, if it is not installed")

if(FOURCORNER_URL)
    include(FetchContent)
    FetchContent_Declare(fourcorner GIT_REPOSITORY ${FOURCORNER_URL} GIT_TAG main)
    FetchContent_MakeAvailable(fourcorner)
else()
    find_package(fourcorner 1.0 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE fourcorner::core)
