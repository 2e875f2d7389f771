# Each NAME_fuzz.cpp is one libFuzzer program. `./run.sh fuzz` runs them, starting from the inputs
# in seeds/NAME/ if there are any.
add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    fourcorner_options(${name})
    target_link_libraries(${name} PRIVATE fourcorner::io test_support)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
