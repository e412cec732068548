find_package(nlohmann_json 3.11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ledge_core STATIC ${sources})
add_library(ledge::core ALIAS ledge_core)
ledge_configure_target(ledge_core)
set_target_properties(ledge_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(ledge_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ledge_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Settings become integers through plain IEEE arithmetic, which a fused multiply-add would round differently.
if(NOT MSVC)
    target_compile_options(ledge_core PRIVATE -ffp-contract=off)
endif()
