# The C library as an ES module called `name`, with further options for the link.
function(add_compiled_module name)
    set(target fourcorner_js_${name})
    add_executable(${target} $<TARGET_OBJECTS:fourcorner_c_objects>)
    target_link_libraries(${target} PRIVATE fourcorner_report)
    target_link_options(${target} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6
        -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8 ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE CXX)
endfunction()

# With the WebAssembly inside the script, no bundler has to be told where to find it.
add_compiled_module(browser -sENVIRONMENT=web,worker -sSINGLE_FILE)
add_compiled_module(node -sENVIRONMENT=node -sNODERAWFS)

configure_file(package.json.in package.json @ONLY)
add_custom_target(npm_package
    COMMAND ${CMAKE_COMMAND} -DARCHIVE=${PROJECT_BINARY_DIR}/fourcorner-${PROJECT_VERSION}.tgz
            -DPROGRAMS=$<TARGET_FILE_DIR:fourcorner> -DSOURCES=${FOURCORNER_SOURCES}
            -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/make_package.cmake
    DEPENDS fourcorner fourcorner_js_browser fourcorner_js_node
    COMMENT "Packing the npm package" VERBATIM)
