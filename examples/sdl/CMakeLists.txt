cmake_minimum_required(VERSION 3.22)
project(ledge_sdl LANGUAGES CXX)

if(NOT TARGET ledge::core)
    find_package(ledge 0.2 REQUIRED)
endif()
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)

add_executable(ledge_sdl main.cpp)
target_link_libraries(ledge_sdl PRIVATE ledge::core SDL2::SDL2 SDL2_image::SDL2_image)
