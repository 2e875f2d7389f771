# What every part of a WebAssembly build must agree on.
set(CMAKE_CXX_STANDARD 20)
# libc++ 19 has std::stop_token only as an experiment.
add_compile_options(-fwasm-exceptions -msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)

# The routers are built for speed, and the rest for size.
add_compile_options($<$<STREQUAL:$<TARGET_PROPERTY:NAME>,fourcorner_core>:-O2>)

# Above -O1 the link runs Binaryen, which takes longer than all the compiling.
add_link_options(-fwasm-exceptions -O1 -Wl,--strip-all -sASSERTIONS=0 -sSTACK_SIZE=1MB
                 -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0)

# WebGL cannot offset a draw call's vertices, so 16-bit indices would limit how much can be drawn.
add_compile_definitions("ImDrawIdx=unsigned")
