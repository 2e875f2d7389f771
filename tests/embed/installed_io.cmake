include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_fourcorner()

# This fails to compile if a public header needs one that was not installed.
file(GLOB_RECURSE includes RELATIVE ${prefix}/include ${prefix}/include/*.hpp)
list(TRANSFORM includes REPLACE "(.+)" "#include <\\1>\n")
file(WRITE ${SCRATCH}/tool/tool.cpp ${includes} [[
#include <iostream>
int main(int, char** argv) {
    std::cout << fourcorner::load_scene(argv[1]).value().scene.obstacles.size() << " obstacles\n";
}
]])
file(WRITE ${SCRATCH}/tool/CMakeLists.txt [[
cmake_minimum_required(VERSION 3.25)
project(tool LANGUAGES CXX)
find_package(fourcorner REQUIRED COMPONENTS io)
add_executable(tool tool.cpp)
target_link_libraries(tool PRIVATE fourcorner::io)
]])

build_project(${SCRATCH}/tool -Dfourcorner_ROOT=${prefix})
run(${SCRATCH}/build/tool ${prefix}/${DATADIR}/fourcorner/scenes/stage.json)
