# The C library's own code, which is linked into the shared library and into WebAssembly.
add_library(fourcorner_c_objects OBJECT)
fourcorner_sources(fourcorner_c_objects src)
set_target_properties(fourcorner_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(fourcorner_c_objects PRIVATE include)
target_link_libraries(fourcorner_c_objects PRIVATE fourcorner_report fmt::fmt)
target_compile_definitions(fourcorner_c_objects PRIVATE FOURCORNER_VERSION="${PROJECT_VERSION}")
if(EMSCRIPTEN)
    target_compile_definitions(fourcorner_c_objects PRIVATE "FOURCORNER_API=[[gnu::used]]")
    return()
elseif(WIN32)
    target_compile_definitions(fourcorner_c_objects PRIVATE "FOURCORNER_API=__declspec(dllexport)")
endif()

# A shared library that is called libfourcorner on every system, and exports only its own names.
function(add_c_library name)
    add_library(${name} SHARED ${ARGN} $<TARGET_OBJECTS:fourcorner_c_objects>)
    set_target_properties(${name} PROPERTIES OUTPUT_NAME fourcorner PREFIX lib IMPORT_PREFIX lib LINKER_LANGUAGE CXX)
    if(APPLE)
        target_link_options(${name} PRIVATE LINKER:-exported_symbol,_fourcorner_*)
    elseif(NOT WIN32)
        target_link_options(${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
endfunction()

add_c_library(fourcorner_c)
add_library(fourcorner::c ALIAS fourcorner_c)
target_sources(fourcorner_c PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/fourcorner/fourcorner.h)
target_link_libraries(fourcorner_c PRIVATE fourcorner_report)
set_target_properties(fourcorner_c PROPERTIES EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# The same for games to ship on Linux: it needs no library but the system's C library. Debian has no
# static fmt, so that is built from its source package.
option(FOURCORNER_STANDALONE "Also build a libfourcorner that holds all of its libraries" OFF)
if(FOURCORNER_STANDALONE)
    set(sources ${PROJECT_SOURCE_DIR}/build-sources)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/third_party/fetch-sources.sh ${sources} fmtlib COMMAND_ERROR_IS_FATAL ANY)
    add_c_library(fourcorner_c_standalone ${sources}/fmtlib/src/format.cc)
    add_dependencies(fourcorner_c_standalone fourcorner_report)
    target_link_libraries(fourcorner_c_standalone PRIVATE
        $<TARGET_FILE:fourcorner_report> $<TARGET_FILE:fourcorner_platform> $<TARGET_FILE:fourcorner_io>
        $<TARGET_FILE:fourcorner_core> -l:libpugixml.a -l:libz.a -l:libzstd.a)
    target_link_options(fourcorner_c_standalone PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--no-undefined)
    set_target_properties(fourcorner_c_standalone PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/standalone)
endif()
