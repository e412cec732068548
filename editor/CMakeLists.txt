# Declares the library ledge_NAME from every source file in the calling folder.
function(ledge_editor_library name)
    cmake_parse_arguments(PARSE_ARGV 1 links "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(ledge_${name} STATIC ${sources})
    ledge_configure_target(ledge_${name})
    target_include_directories(ledge_${name} PUBLIC ${PROJECT_SOURCE_DIR}/editor)
    target_link_libraries(ledge_${name} PUBLIC ${links_PUBLIC} PRIVATE ${links_PRIVATE})
endfunction()

# Each folder may use only those before it.
foreach(folder model jobs formats tools play render ui app)
    add_subdirectory(${folder})
endforeach()
