# For scripts that package WebAssembly. They set SOURCES and EMSCRIPTEN to the folders of those.

function(add_licence folder name file)
    configure_file(${file} ${folder}/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
endfunction()

# Copies into `folder` the licences of what every program holds, and of any further Debian packages.
function(add_licences folder)
    add_licence(${folder} fourcorner ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../LICENSE)
    add_licence(${folder} emscripten ${EMSCRIPTEN}/LICENSE)
    add_licence(${folder} musl ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT)
    add_licence(${folder} libc++ ${EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT)
    foreach(package IN ITEMS fmtlib libjpeg-turbo libpng1.6 libzstd pugixml zlib)
        add_licence(${folder} ${package} ${SOURCES}/${package}/debian/copyright)
    endforeach()
    foreach(package IN ITEMS libexpected-dev nlohmann-json3-dev ${ARGN})
        add_licence(${folder} ${package} /usr/share/doc/${package}/copyright)
    endforeach()
    add_licence(${folder} Apache-2.0 /usr/share/common-licenses/Apache-2.0)
endfunction()
