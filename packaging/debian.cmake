set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fourcorner contributors")
set(CPACK_PACKAGE_DESCRIPTION [[
A desktop editor, a command line and a C++20 library for game developers and
level designers. It reads Tiled, LDtk and Moving AI levels.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The shared libraries are read off the programs. Only what they load by name is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(FOURCORNER_GUI)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-inter")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
endif()
# For linking with fourcorner::io.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libexpected-dev, libfmt-dev, nlohmann-json3-dev, libpugixml-dev, zlib1g-dev, libzstd-dev, pkgconf")

# Where Debian looks for the licence.
install(FILES ../LICENSE TYPE DOC RENAME copyright)

include(CPack)
