# The C API as WebAssembly, by a second compiler: ledge.wasm for the npm package, and page.wasm, without the solver, for
# the web page that the editor exports. Without that compiler there are neither.
set(LEDGE_PAGE_WASM "" CACHE FILEPATH "The page.wasm of another build of the same source, to use in place of making one")
if(LEDGE_PAGE_WASM)
    return()
endif()

find_program(LEDGE_WASM_COMPILER NAMES clang++-19 DOC "A clang++ for wasm32-wasi")
find_path(LEDGE_WASM_SYSROOT lib/wasm32-wasi/libc++.a PATHS /usr NO_DEFAULT_PATH DOC "Holds wasi-libc and libc++")
if(NOT LEDGE_WASM_COMPILER OR NOT LEDGE_WASM_SYSROOT)
    message(STATUS "No compiler for WebAssembly, so this build cannot export a web page")
    return()
endif()

set(core ${PROJECT_SOURCE_DIR}/core)
set(target --target=wasm32-wasi --sysroot=${LEDGE_WASM_SYSROOT} -fwasm-exceptions)
# Where the system's own libc++ is installed too, its headers would hide the C library's.
set(own_headers -nostdinc++ -isystem ${LEDGE_WASM_SYSROOT}/include/wasm32-wasi/c++/v1)

# The system's own include folder must stay out of sight, so this one library is shown by a link.
find_path(LEDGE_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${LEDGE_JSON_INCLUDE_DIR}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)

# Compiles the sources that match the patterns, as one file, into NAME.o.
function(wasm_object name optimisation)
    list(TRANSFORM ARGN PREPEND ${core}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/disk\\.cpp$")
    if(NOT name STREQUAL solver)
        list(FILTER sources EXCLUDE REGEX "/solving\\.cpp$")
    endif()
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text ${sources})
    file(CONFIGURE OUTPUT ${name}.cxx CONTENT "${text}" @ONLY)
    add_custom_command(OUTPUT ${name}.o
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${LEDGE_WASM_COMPILER} ${target} -std=c++20 ${optimisation} -DNDEBUG
            -ffp-contract=off -fvisibility=hidden -I${core}/include -I${core}/src ${own_headers} -isystem include
            -MD -MF ${name}.d -c ${name}.cxx -o ${name}.o
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cxx
        DEPFILE ${name}.d
        COMMENT "Compiling ${name} for WebAssembly"
        VERBATIM)
endfunction()

wasm_object(ticks -O2 src/world/*.cpp src/motion/*.cpp src/logic/*.cpp src/game/*.cpp src/scene/*.cpp)
wasm_object(files -Oz src/io/*.cpp src/runtime/*.cpp c_api/*.cpp)
wasm_object(exceptions -Os wasm/*.cpp)
wasm_object(solver -Os src/solver/*.cpp c_api/solving.cpp)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${core}/include/ledge/ledge.h)
file(READ ${core}/include/ledge/ledge.h exports)
string(REGEX MATCHALL "ledge_[a-z_]+" exports "${exports}")
list(TRANSFORM exports PREPEND -Wl,--export-if-defined=)

function(wasm_module name)
    add_custom_command(OUTPUT ${name}.wasm
        COMMAND ${LEDGE_WASM_COMPILER} ${target} -mexec-model=reactor ${ARGN} -o ${name}.wasm ${exports}
            -Wl,--strip-all,--compress-relocations,--export=malloc,--export=free,--stack-first,-z,stack-size=1048576
        DEPENDS ${ARGN}
        VERBATIM)
    add_custom_target(wasm_${name} DEPENDS ${name}.wasm)
endfunction()

wasm_module(page exceptions.o ticks.o files.o)
wasm_module(ledge exceptions.o ticks.o files.o solver.o)
add_dependencies(wasm_ledge wasm_page)
