include(${CMAKE_CURRENT_LIST_DIR}/ledge-targets.cmake)
