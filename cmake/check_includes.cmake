# Fails if a file under the folder APP includes a header from a layer that it may not use.
# Usage: cmake -DAPP=app -P cmake/check_includes.cmake
cmake_minimum_required(VERSION 3.25)

# Each layer may include itself and the layers before it.
set(shared_layers platform report picture)
set(cli_layers ${shared_layers} cli)
set(editor_layers ${shared_layers} editor/document editor/storage editor/results editor/view
                  editor/tools editor/commands gui web)
set(system_headers "^(sys/.*|unistd\\.h|fcntl\\.h|pthread\\.h|windows\\.h|io\\.h|sh(ellapi|objidl)\\.h|signal\\.h|csignal|thread)$")

# The top-level files of editor/ hold `Editor` itself, and share a layer with the commands.
function(layer_of path result)
    string(REGEX REPLACE "^editor/[^/]+$" "editor/commands/" path "${path}")
    string(REGEX MATCH "^(editor/)?[^/]+" layer "${path}")
    set(${result} "${layer}" PARENT_SCOPE)
endfunction()

get_filename_component(APP "${APP}" ABSOLUTE)
file(GLOB_RECURSE files RELATIVE "${APP}" "${APP}/*.cpp" "${APP}/*.hpp")
foreach(file IN LISTS files)
    layer_of("${file}" layer)
    set(layers ${editor_layers})
    if(layer STREQUAL "cli")
        set(layers ${cli_layers})
    endif()
    list(FIND layers "${layer}" index)
    if(index EQUAL -1)
        message(SEND_ERROR "app/${file}: add ${layer} to the layers in ${CMAKE_CURRENT_LIST_FILE}")
        continue()
    endif()
    math(EXPR count "${index} + 1")
    list(SUBLIST layers 0 ${count} allowed)

    file(STRINGS "${APP}/${file}" lines REGEX "^ *# *include|^ *(struct|class) Editor;")
    foreach(line IN LISTS lines)
        set(header editor/editor.hpp) # Declaring `Editor` counts as including it.
        if(line MATCHES "include *[<\"]([^>\"]+)")
            set(header "${CMAKE_MATCH_1}")
        endif()
        layer_of("${header}" used)
        if(header MATCHES "\\.\\./")
            message(SEND_ERROR "app/${file}: include ${header} by its path from app/")
        elseif(header MATCHES "${system_headers}" AND NOT layer STREQUAL "platform")
            message(SEND_ERROR "app/${file}: only app/platform may include <${header}>")
        elseif(header MATCHES "^(imgui|GLFW/|glad/)" AND NOT layer STREQUAL "gui")
            message(SEND_ERROR "app/${file}: only app/gui may include <${header}>")
        elseif(header MATCHES "^emscripten" AND NOT layer STREQUAL "web")
            message(SEND_ERROR "app/${file}: only app/web may include <${header}>")
        elseif(IS_DIRECTORY "${APP}/${used}" AND NOT used IN_LIST allowed)
            message(SEND_ERROR "app/${file}: ${layer} may not use ${header}")
        endif()
    endforeach()
endforeach()
