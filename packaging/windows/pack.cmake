# Script: installs the build in BUILD, and makes of it a zip and an installer in OUTPUT.
set(name ledge-${VERSION}-windows-x86_64)
set(work ${BUILD}/packaging/windows)
set(tree ${work}/${name})
file(REMOVE_RECURSE ${tree})
file(MAKE_DIRECTORY ${OUTPUT})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${tree} --strip OUTPUT_QUIET
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${OUTPUT}/${name}.zip --format=zip ${name} WORKING_DIRECTORY ${work}
    COMMAND_ERROR_IS_FATAL ANY)

# Uninstalling removes each file by name, so whatever else the user keeps in that folder stays.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${tree} ${tree}/*)
list(SORT entries ORDER DESCENDING)
set(removals "")
foreach(entry ${entries})
    string(REPLACE / \\ path ${entry})
    if(IS_DIRECTORY ${tree}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE ${work}/removals.nsh "${removals}")

execute_process(COMMAND ${MAKENSIS} -V2 -WX -DVERSION=${VERSION} -DTREE=${tree} -DREMOVALS=${work}/removals.nsh
    -DOUTPUT=${OUTPUT}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${OUTPUT}/${name}.zip and ${name}-setup.exe")
