cmake_minimum_required(VERSION 3.22)
project(ledge_example LANGUAGES CXX)

set(LEDGE_GIT_URL "" CACHE STRING "Fetch Ledge from this repository, in place of the installed package")
set(LEDGE_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(LEDGE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(ledge GIT_REPOSITORY ${LEDGE_GIT_URL} GIT_TAG ${LEDGE_GIT_TAG})
    FetchContent_MakeAvailable(ledge)
elseif(NOT TARGET ledge::core)
    find_package(ledge 0.1 REQUIRED)
endif()

add_executable(ledge_example main.cpp picture.cpp terminal.cpp)
target_link_libraries(ledge_example PRIVATE ledge::core)
