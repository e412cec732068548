find_package(nlohmann_json 3.11 CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ledge_core STATIC ${sources})
add_library(ledge::core ALIAS ledge_core)
ledge_configure_target(ledge_core)
set_target_properties(ledge_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(ledge_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(ledge_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Settings become integers through plain IEEE arithmetic, which a fused multiply-add would round differently.
if(NOT MSVC)
    target_compile_options(ledge_core PRIVATE -ffp-contract=off)
endif()

# The C API. The shared library holds the whole core, and shows only what ledge.h declares.
file(GLOB c_sources CONFIGURE_DEPENDS c_api/*.cpp)
add_library(ledge_c SHARED ${c_sources})
add_library(ledge::c ALIAS ledge_c)
ledge_configure_target(ledge_c)
set_target_properties(ledge_c PROPERTIES OUTPUT_NAME ledge EXPORT_NAME c DEFINE_SYMBOL LEDGE_BUILDING_LIBRARY
    CXX_VISIBILITY_PRESET hidden INTERFACE_COMPILE_FEATURES "")
target_include_directories(ledge_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(ledge_c PRIVATE ledge_core $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(WIN32)
    # Every binding then finds ledge.dll, whichever compiler made it.
    set_target_properties(ledge_c PROPERTIES PREFIX "")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(ledge_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c_api/exports.map)
endif()

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(wasm)
else()
    set_target_properties(ledge_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A game that builds the library as part of itself does not want it among its own installed files.
if(PROJECT_IS_TOP_LEVEL)
    include(GNUInstallDirs)
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ledge)
    write_basic_package_version_file(ledge-config-version.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS ledge_core ledge_c EXPORT ledge ARCHIVE COMPONENT core LIBRARY COMPONENT core RUNTIME COMPONENT core
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY include/ledge TYPE INCLUDE COMPONENT core PATTERN internal EXCLUDE)
    install(FILES bindings/lua/ledge.lua bindings/csharp/Ledge.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/ledge/bindings
        COMPONENT core)
    install(EXPORT ledge NAMESPACE ledge:: FILE ledge-targets.cmake DESTINATION ${package_folder} COMPONENT core)
    install(FILES ledge-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/ledge-config-version.cmake
        DESTINATION ${package_folder} COMPONENT core)
endif()

if(LEDGE_BUILD_TESTS AND UNIX)
    add_subdirectory(example)
    ledge_configure_target(ledge_example)
endif()
