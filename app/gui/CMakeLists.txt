# The panels need Dear ImGui but no window, so the tests can run them in memory.
add_library(fourcorner_gui STATIC)
fourcorner_sources(fourcorner_gui frame panels widgets)
target_link_libraries(fourcorner_gui PUBLIC fourcorner_editor imgui::imgui)
target_compile_definitions(fourcorner_gui PUBLIC FOURCORNER_VERSION="${PROJECT_VERSION}")

# A web page takes the place of the window: see app/web.
if(EMSCRIPTEN)
    return()
endif()
add_executable(fourcorner-editor WIN32) # On Windows, it then opens no console.
fourcorner_sources(fourcorner-editor shell window)
target_link_libraries(fourcorner-editor PRIVATE fourcorner_gui glad glfw CLI11::CLI11)
target_compile_definitions(fourcorner-editor
    PRIVATE FOURCORNER_SCENES_FROM_BIN="${FOURCORNER_SCENES_FROM_BIN}")
