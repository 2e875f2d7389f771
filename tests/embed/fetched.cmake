include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

# A repository of the files as they are now: the checkout may have changes, or no history at all.
set(repository ${SCRATCH}/repository)
file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/core ${SOURCE}/third_party
     DESTINATION ${repository})
# Whoever runs the tests may have hooks or signing set up, or be running them from a hook.
set(ENV{GIT_CONFIG_GLOBAL} ${SCRATCH}/no_config)
unset(ENV{GIT_DIR})
unset(ENV{GIT_INDEX_FILE})
run(${GIT} -C ${repository} init --quiet --initial-branch=main)
run(${GIT} -C ${repository} add .)
run(${GIT} -C ${repository} -c user.name=test -c user.email=test@invalid commit --quiet -m Snapshot)

build_project(${SOURCE}/examples/game -DFOURCORNER_URL=file://${repository} ${no_other_packages}
              -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
run(${SCRATCH}/build/game)
