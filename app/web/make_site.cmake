# Fills the folder SITE with all that a static host is to serve. See CMakeLists.txt for the arguments.
cmake_minimum_required(VERSION 3.25)
set(page ${CMAKE_CURRENT_LIST_DIR}/page)
set(project ${CMAKE_CURRENT_LIST_DIR}/../..)

file(GLOB assets ${page}/*.js ${page}/*.css)
list(APPEND assets ${PROGRAM}/editor.js ${PROGRAM}/editor.wasm ${project}/packaging/fourcorner.svg ${EAST_ASIAN_FONT})

# The assets' folder is named for their contents, so that a cache never mixes two releases.
foreach(asset IN LISTS assets)
    file(MD5 ${asset} hash)
    string(MD5 hashes "${hashes}${hash}")
endforeach()
string(SUBSTRING ${hashes} 0 10 ASSETS)
file(SIZE ${PROGRAM}/editor.wasm PROGRAM_BYTES)

file(MAKE_DIRECTORY ${SITE})
file(GLOB old ${SITE}/*)
file(REMOVE_RECURSE ${old} ${SITE}/licences)
file(COPY ${assets} DESTINATION ${SITE}/${ASSETS} NO_SOURCE_PERMISSIONS)
configure_file(${page}/index.html ${SITE}/index.html @ONLY)

include(${project}/cmake/web_licences.cmake)
add_licences(${SITE}/licences fonts-inter fonts-wqy-microhei)
add_licence(${SITE}/licences imgui ${SOURCES}/imgui/debian/copyright)
