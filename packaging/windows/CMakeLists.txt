# The two programs of Windows, and the target `packages`, which makes the zip and the installer.
enable_language(RC)
configure_file(ledge.rc.in ledge.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/ledge.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/ledge.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/ledge.manifest;${PROJECT_SOURCE_DIR}/assets/icon.ico")
target_link_libraries(ledge PRIVATE windows_resources)

# Windows gives a program either always a console or never, so the same program is linked once in each way.
ledge_program(ledge-editor)
set_target_properties(ledge-editor PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(ledge-editor PRIVATE windows_resources)
target_link_options(ledge-editor PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
install(TARGETS ledge-editor)

find_program(LEDGE_MAKENSIS makensis DOC "NSIS, which makes the installer")
set(LEDGE_PACKAGE_FOLDER ${PROJECT_SOURCE_DIR}/build/packages CACHE PATH "Where the zip and the installer go")
add_custom_target(packages
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION} -DMAKENSIS=${LEDGE_MAKENSIS}
        -DOUTPUT=${LEDGE_PACKAGE_FOLDER} -P ${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake
    DEPENDS ledge ledge-editor ledge_c
    VERBATIM)
