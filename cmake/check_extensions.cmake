# Fails if a file under the folder CORE uses a compiler's extension by any way but compiler.hpp.
# Usage: cmake -DCORE=core/fourcorner -P cmake/check_extensions.cmake
cmake_minimum_required(VERSION 3.25)

set(extensions "__int128|__builtin_|__attribute|__extension__|__restrict|__asm|__typeof|gnu::|clang::"
               "_Pragma|# *pragma +[^o]|intrin\\.h|arm_neon|__GNUC__|__SSE|__AVX|__x86|M_PI")
list(JOIN extensions "|" extensions)
file(GLOB_RECURSE files "${CORE}/*.cpp" "${CORE}/*.hpp")
list(FILTER files EXCLUDE REGEX "/geometry/detail/compiler\\.hpp$")
foreach(file IN LISTS files)
    file(STRINGS "${file}" line REGEX "${extensions}" LIMIT_COUNT 1)
    if(line)
        message(SEND_ERROR "${file}: MSVC lacks this, so put it in geometry/detail/compiler.hpp:\n${line}")
    endif()
endforeach()
