# Declares the library ledge_FOLDER from every source file under that folder. It links the layer declared before it.
function(ledge_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 links "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/platform/${other_system}/")
    add_library(ledge_${folder} STATIC ${sources})
    ledge_configure_target(ledge_${folder})
    list(TRANSFORM links_PUBLIC PREPEND third_party::)
    list(TRANSFORM links_PRIVATE PREPEND third_party::)
    target_link_libraries(ledge_${folder} PUBLIC ${previous_layer} ${links_PUBLIC} PRIVATE ${links_PRIVATE})
    set(previous_layer ledge_${folder} PARENT_SCOPE)
endfunction()

# The layering, which .ci/layers checks: a folder may include only those above it, and Dear ImGui, OpenGL and GLFW only
# if its own line names them.
set(previous_layer ledge::core)
ledge_layer(base PUBLIC fmt threads PRIVATE utf8proc)
ledge_layer(platform PRIVATE system)
ledge_layer(model)
ledge_layer(edit)
ledge_layer(storage PRIVATE json stb zlib)
ledge_layer(team PRIVATE json)
ledge_layer(exchange PRIVATE json xml zlib zstd zip csv)
ledge_layer(tools)
ledge_layer(play)
ledge_layer(render PRIVATE glad)
ledge_layer(session PRIVATE json)
ledge_layer(script PUBLIC lua PRIVATE json)
ledge_layer(ui PRIVATE imgui fonts json)
ledge_layer(cli PRIVATE cli11)
ledge_layer(app PRIVATE imgui glad glfw)

set(LEDGE_UI_OPTIONS "" CACHE STRING "More compiler options for the interface alone")
target_compile_options(ledge_ui PRIVATE ${LEDGE_UI_OPTIONS})

add_library(shaders STATIC)
set_target_properties(shaders PROPERTIES UNITY_BUILD OFF)
embed_file(shaders ledge_vertex_shader ${CMAKE_CURRENT_SOURCE_DIR}/render/shaders/art.vert)
embed_file(shaders ledge_fragment_shader ${CMAKE_CURRENT_SOURCE_DIR}/render/shaders/art.frag)
target_link_libraries(ledge_render PRIVATE shaders)

target_include_directories(ledge_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ledge_session PUBLIC LEDGE_VERSION="${PROJECT_VERSION}")

# The web page's player is embedded, so that the program is one file.
if(LEDGE_PAGE_WASM OR TARGET wasm_page)
    add_subdirectory(${PROJECT_SOURCE_DIR}/core/bindings/page page)
    target_link_libraries(ledge_exchange PRIVATE web_player)
endif()

# Declares a program that is the editor and its command line. Any other arguments are more sources.
function(ledge_program name)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/editor/app/main.cpp ${ARGN})
    ledge_configure_target(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ledge_app)
endfunction()

ledge_program(ledge)

# The program finds its samples and its icon from its own place, so an installation can be moved.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ledge)
target_compile_definitions(ledge_app PRIVATE LEDGE_INSTALLED_ASSETS="${installed_assets}")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
if(CMAKE_HOST_WIN32)
    file(COPY ${PROJECT_SOURCE_DIR}/assets/ DESTINATION ${PROJECT_BINARY_DIR}/share/ledge)
else()
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/ledge SYMBOLIC)
endif()

# The macros of Xlib and Windows would leak into the other sources of a unity build.
set_source_files_properties(app/native_window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
