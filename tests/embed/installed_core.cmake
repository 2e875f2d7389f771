include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_fourcorner()
build_project(${SOURCE}/examples/game -Dfourcorner_ROOT=${prefix} ${no_other_packages})
run(${SCRATCH}/build/game)
