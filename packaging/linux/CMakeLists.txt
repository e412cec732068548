# What a desktop and a shell want besides, and the .deb that CPack makes of it all.
install(FILES ${assets}/icon.png DESTINATION ${data}/icons/hicolor/64x64/apps RENAME ledge.png)
install(FILES ledge.desktop DESTINATION ${data}/applications)
install(FILES ledge.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

# The program writes these from its own table of commands.
function(install_generated kind folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:ledge>\" --generate ${kind} OUTPUT_FILE \"${file}\"
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${folder})
endfunction()
install_generated(man ${CMAKE_INSTALL_MANDIR}/man1 ledge.1)
install_generated(bash ${data}/bash-completion/completions ledge)
install_generated(zsh ${data}/zsh/vendor-completions _ledge)

include(portable.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Ledge project" CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D tile level editor that plays its levels")
set(CPACK_PACKAGE_DESCRIPTION "Ledge paints tile levels, play-tests them on the collision core that a game
links, proves that they can be finished, and exports JSON or Tiled maps. The
core's static library, headers and CMake package are included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL while it runs, so the linker's list lacks it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS git)
include(CPack)
