# The target `archive`, whose program needs only the system's C library, and loads OpenGL and X11 or Wayland when it
# opens a window. The editor's layers are linked again, with static libraries; only app/ knows GLFW, and is compiled again.
set(static ${PROJECT_SOURCE_DIR}/build/static/linux)
if(NOT EXISTS ${static}/lib/libglfw3.a)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/app/*.cpp)
add_library(older_glibc OBJECT EXCLUDE_FROM_ALL older_glibc.c)
add_executable(ledge_portable EXCLUDE_FROM_ALL ${sources} $<TARGET_OBJECTS:older_glibc>)
set_source_files_properties(${PROJECT_SOURCE_DIR}/editor/app/native_window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ledge_configure_target(ledge_portable)
set_target_properties(ledge_portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(ledge_portable SYSTEM PRIVATE ${static}/include)
target_compile_definitions(ledge_portable PRIVATE $<TARGET_PROPERTY:ledge_app,COMPILE_DEFINITIONS>)
target_link_libraries(ledge_portable PRIVATE ledge_cli third_party::imgui third_party::glad)

# These come first and give every symbol, so the shared ones that the layers name are dropped.
foreach(library glfw3 fmt zip)
    list(APPEND archives ${static}/lib/lib${library}.a)
endforeach()
foreach(library imgui stb pugixml zstd csv deflate utf8proc lua5.4-c++
        fontconfig freetype expat png16 brotlidec brotlicommon bz2 z)
    list(APPEND archives -l:lib${library}.a)
endforeach()
foreach(layer cli ui script session render play tools exchange team storage edit model platform base core)
    list(APPEND layers $<TARGET_FILE:ledge_${layer}>)
endforeach()
get_target_property(rest ledge_portable LINK_LIBRARIES)
set_target_properties(ledge_portable PROPERTIES
    LINK_LIBRARIES "-Wl,--start-group;${layers};$<TARGET_FILE:stb>;${archives};-Wl,--end-group;${rest}")
target_link_options(ledge_portable PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)

install(PROGRAMS $<TARGET_FILE:ledge_portable> TYPE BIN RENAME ledge COMPONENT portable EXCLUDE_FROM_ALL)
install_notices(portable brotli:libbrotli-dev bzip2:libbz2-dev expat:libexpat1-dev freetype:libfreetype-dev
    libpng:libpng-dev gcc:g++)

set(name ledge-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(install ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${name})
add_custom_target(archive
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}
    COMMAND ${install} --strip >/dev/null
    COMMAND ${CMAKE_COMMAND} -E rm ${name}/bin/ledge
    COMMAND ${install} --component portable >/dev/null
    COMMAND ${CMAKE_STRIP} ${name}/bin/ledge
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/packages
    COMMAND ${CMAKE_COMMAND} -E tar czf ${PROJECT_BINARY_DIR}/packages/${name}.tar.gz ${name}
    DEPENDS ledge ledge_c ledge_portable)
