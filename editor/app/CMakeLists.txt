file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ledge ${sources})
ledge_configure_target(ledge)
set_target_properties(ledge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(ledge PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ledge PRIVATE ledge_ui third_party::cli11 third_party::glad third_party::glfw third_party::imgui)

# The program finds its samples and its icon from its own place, so an installation can be moved.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ledge)
target_compile_definitions(ledge PRIVATE LEDGE_INSTALLED_ASSETS="${installed_assets}")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/ledge SYMBOLIC)

# Xlib's macros would leak into the other sources of a unity build.
set_source_files_properties(x11_key_times.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
