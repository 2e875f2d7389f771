# The C# wrapper is built by csharp/csharp.sh, since it needs the C library for two systems.
add_subdirectory(c)
if(EMSCRIPTEN)
    add_subdirectory(js)
endif()
