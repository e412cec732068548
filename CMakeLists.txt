cmake_minimum_required(VERSION 3.22)
project(ledge VERSION 0.2.0 DESCRIPTION "A 2D tile level editor that plays its levels" LANGUAGES C CXX)

# A game that pulls Ledge in with FetchContent or add_subdirectory gets the core library alone.
option(LEDGE_BUILD_EDITOR "Build the editor and its command line" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LEDGE_WARNINGS_AS_ERRORS "Fail the build on any warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    find_program(LEDGE_CCACHE ccache)
    if(LEDGE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        # With a base directory, a second checkout reuses the objects of the first.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${LEDGE_CCACHE})
    endif()
endif()

# The sources for it are left out.
if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

if(PROJECT_IS_TOP_LEVEL AND WIN32)
    set(CMAKE_INSTALL_BINDIR . CACHE PATH "Where the programs go")
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)
    add_compile_options($<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>)
    # As much stack as a thread has on Linux, which the limits on nesting in files count on.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack$<COMMA>8388608>)
endif()

# Gives one of Ledge's own targets the language level and the warnings.
function(ledge_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${LEDGE_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        # Designated initialisers leave fields at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wformat=2
            -Wno-missing-field-initializers $<$<BOOL:${LEDGE_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    # GCC takes the sources of a unity build for headers, and an empty optional or variant for an unset value.
    target_compile_options(${target} PRIVATE
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;-Wno-maybe-uninitialized>")
    # Version 12 misjudges string concatenation.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

add_subdirectory(core)

if(LEDGE_BUILD_EDITOR)
    include(GNUInstallDirs)
    add_subdirectory(third_party)
    add_subdirectory(editor)
    add_subdirectory(packaging)
endif()

if(LEDGE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
