include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/fourcorner)

# Installs fourcorner::`name` with the public headers in the given folders.
function(install_library name)
    set_target_properties(fourcorner_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS fourcorner_${name} EXPORT fourcorner-${name}
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT fourcorner-${name} NAMESPACE fourcorner:: DESTINATION ${package_dir})
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/fourcorner/)
    install(DIRECTORY ${ARGN} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fourcorner
            FILES_MATCHING PATTERN *.hpp PATTERN detail EXCLUDE)
endfunction()

install_library(core geometry world route follow analysis progression)
install(FILES ../core/fourcorner/fourcorner.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fourcorner)
write_basic_package_version_file(fourcorner-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES fourcorner-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/fourcorner-config-version.cmake
        DESTINATION ${package_dir})
install(FILES ../README.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)

if(FOURCORNER_IO)
    install_library(io scene import)
    install(FILES ../third_party/files.cmake DESTINATION ${package_dir}
            RENAME fourcorner-io-dependencies.cmake)
endif()

if(FOURCORNER_APPS)
    install(TARGETS fourcorner)
    install(TARGETS fourcorner_c EXPORT fourcorner-c FILE_SET HEADERS)
    install(EXPORT fourcorner-c NAMESPACE fourcorner:: DESTINATION ${package_dir})
    # Its paths start from its own folder, so the installed tree can be moved.
    file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(fourcorner.pc.in fourcorner.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/fourcorner.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
    install(DIRECTORY ../scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/fourcorner)
endif()

if(TARGET fourcorner-editor)
    install(TARGETS fourcorner-editor)
    install(FILES fourcorner-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fourcorner.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(debian.cmake)
endif()
