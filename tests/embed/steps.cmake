# The steps that the scripts in this folder share. Each script starts with an empty SCRATCH folder.
file(REMOVE_RECURSE ${SCRATCH})
set(prefix ${SCRATCH}/prefix)

# Arguments that make configuring fail if it requires one of the packages that the rest uses.
set(no_other_packages tl-expected fmt nlohmann_json pugixml ZLIB PkgConfig CLI11 GTest)
list(TRANSFORM no_other_packages REPLACE "(.+)" "-DCMAKE_DISABLE_FIND_PACKAGE_\\1=ON")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Installs in one place and moves the result to `prefix`, as unpacking an archive would.
function(install_fourcorner)
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/staged)
    file(RENAME ${SCRATCH}/staged ${prefix})
endfunction()

# Builds the project in `folder` into SCRATCH/build, with any further arguments for CMake.
function(build_project folder)
    run(${CMAKE_COMMAND} -S ${folder} -B ${SCRATCH}/build -G ${GENERATOR} --no-warn-unused-cli
        -DCMAKE_CXX_COMPILER=${COMPILER} ${ARGN})
    run(${CMAKE_COMMAND} --build ${SCRATCH}/build)
endfunction()
