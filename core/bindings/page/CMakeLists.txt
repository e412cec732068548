# The page that the editor exports, as arrays for it to link: the HTML, one script, and the runtime.
set(CMAKE_UNITY_BUILD OFF)

# A page of one file cannot import, so the modules are joined in the order in which they need each other.
set(modules ../javascript/ledge.js bundle.js buttons.js screen.js words.js page.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules})
set(script "")
foreach(module ${modules})
    file(READ ${module} text)
    string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
    string(APPEND script "${text}")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/script.new "${script}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/script.new script.js COPYONLY)

add_library(web_player STATIC)
if(NOT LEDGE_PAGE_WASM)
    set(LEDGE_PAGE_WASM ${PROJECT_BINARY_DIR}/core/wasm/page.wasm)
    add_dependencies(web_player wasm_page)
endif()
target_compile_definitions(web_player INTERFACE LEDGE_HAS_WEB_PLAYER)
embed_file(web_player ledge_page_html ${CMAKE_CURRENT_SOURCE_DIR}/page.html)
embed_file(web_player ledge_page_script ${CMAKE_CURRENT_BINARY_DIR}/script.js)
embed_file(web_player ledge_page_wasm ${LEDGE_PAGE_WASM})
