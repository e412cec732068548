# What `cmake --install` puts beside the core library on every system.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS ledge)
install(DIRECTORY ${assets}/samples ${assets}/schemas ${assets}/scripts DESTINATION ${data}/ledge)
install(FILES ${assets}/icon.png DESTINATION ${data}/ledge)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# What the manual links to.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/example ${PROJECT_SOURCE_DIR}/core/bindings
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/core)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
install(DIRECTORY ${assets}/schemas ${assets}/scripts DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)
install(FILES ${assets}/art/terrain_layout.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets/art)

include(notices.cmake)

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(linux)
endif()
