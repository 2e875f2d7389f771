# What every part of the build for Windows must agree on.

# The preset's -O1 suits reading files and drawing. The routers get more, and what waits for the user
# or only passes work on gets less, which saves much of the time of a build.
set(light_work fourcorner_report fourcorner_cli fourcorner_editor fourcorner_gui fourcorner-editor)
add_compile_options($<$<STREQUAL:$<TARGET_PROPERTY:NAME>,fourcorner_core>:-O2>
                    "$<$<IN_LIST:$<TARGET_PROPERTY:NAME>,${light_work}>:-Og>")

# Every thread has as much stack as on Linux, so that the same limits on nesting are safe.
add_link_options(LINKER:--stack,8388608 -s)

# Every std::string here is UTF-8, and `path::string` gives UTF-8. But libstdc++ 12.2 converts a
# string to a path by the C locale, so the build uses a copy of its header with that line corrected.
find_file(FOURCORNER_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH REQUIRED)
file(READ ${FOURCORNER_PATH_HEADER} path_header)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" path_header "${path_header}")
file(WRITE ${PROJECT_BINARY_DIR}/libstdc++/fs_path.h.new "${path_header}")
configure_file(${PROJECT_BINARY_DIR}/libstdc++/fs_path.h.new ${PROJECT_BINARY_DIR}/libstdc++/bits/fs_path.h COPYONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libstdc++)
