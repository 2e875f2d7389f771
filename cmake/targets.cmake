# Gives `target` the project's language level and warnings.
function(fourcorner_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-adds would make the last digit of a length depend on the compiler, and
        # the routers count on infinities, whatever flags the game round them is built with.
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno
            -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${FOURCORNER_WERROR}>:-Werror>)
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /utf-8 /fp:precise)
    endif()
    # With 32-bit pointers, adding any 32-bit index to an iterator counts as a change of sign.
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -Wno-sign-conversion)
    endif()
    # g++ 12 takes "a" + std::string for an overlapping copy (GCC bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Compiles the source files under the given folders into `target`, with the project's options. A
# file whose name has _windows is only for Windows, and one with _posix is for every other system.
# One whose name ends in _web is for WebAssembly, and its target must list it.
function(fourcorner_sources target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    set(for_windows ${sources})
    list(FILTER for_windows INCLUDE REGEX "_windows[^/]*$")
    list(FILTER sources EXCLUDE REGEX "_windows[^/]*$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix[^/]*$")
        # They go last, so that in a unity build no other file sees macros such as `near` and `small`.
        list(APPEND sources ${for_windows})
    endif()
    target_sources(${target} PRIVATE ${sources})
    fourcorner_options(${target})
endfunction()
