# find_package(fourcorner) gives fourcorner::core, which needs no other package.
# find_package(fourcorner COMPONENTS io) adds fourcorner::io, and looks for what that needs.
# fourcorner::c is the shared library with the C interface.
include(${CMAKE_CURRENT_LIST_DIR}/fourcorner-core.cmake)
set(fourcorner_core_FOUND TRUE)
include(${CMAKE_CURRENT_LIST_DIR}/fourcorner-c.cmake OPTIONAL RESULT_VARIABLE fourcorner_c_FOUND)

if(io IN_LIST fourcorner_FIND_COMPONENTS)
    set(fourcorner_io_FOUND FALSE)
    if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/fourcorner-io.cmake)
        if(fourcorner_FIND_REQUIRED AND fourcorner_FIND_REQUIRED_io)
            set(fourcorner_io_search REQUIRED)
        else()
            set(fourcorner_io_search QUIET)
        endif()
        include(${CMAKE_CURRENT_LIST_DIR}/fourcorner-io-dependencies.cmake)
        if(fourcorner_io_dependencies_FOUND)
            include(${CMAKE_CURRENT_LIST_DIR}/fourcorner-io.cmake)
            set(fourcorner_io_FOUND TRUE)
        endif()
    endif()
endif()

foreach(fourcorner_component IN LISTS fourcorner_FIND_COMPONENTS)
    if(fourcorner_FIND_REQUIRED_${fourcorner_component} AND NOT fourcorner_${fourcorner_component}_FOUND)
        set(fourcorner_FOUND FALSE)
        set(fourcorner_NOT_FOUND_MESSAGE
            "Its component ${fourcorner_component}, or a package which that needs, is not installed.")
    endif()
endforeach()
