cmake_minimum_required(VERSION 3.22)
project(play LANGUAGES C)

find_package(ledge 0.2 REQUIRED)
add_executable(play play.c)
set_target_properties(play PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(play PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(play PRIVATE ledge::c)
