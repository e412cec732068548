# Installs the licence notice of everything that is linked or embedded, from the package that supplied it.

# Each other argument is NAME:PLACE..., where a place is a Debian package or a vcpkg port.
function(install_notices component)
    set(options COMPONENT ${component})
    if(NOT component STREQUAL editor)
        list(APPEND options EXCLUDE_FROM_ALL)
    endif()
    foreach(notice ${ARGN})
        string(REPLACE : ";" places ${notice})
        list(POP_FRONT places name)
        list(TRANSFORM places APPEND /copyright OUTPUT_VARIABLE files)
        find_file(LEDGE_NOTICE_${name} NAMES ${files} PATHS ${CMAKE_PREFIX_PATH} /usr PATH_SUFFIXES share share/doc
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licence notice of ${name}")
        if(LEDGE_NOTICE_${name})
            file(REAL_PATH ${LEDGE_NOTICE_${name}} file)
            install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt ${options})
        else()
            install(CODE "message(FATAL_ERROR \"The licence notice of ${name} is missing; set LEDGE_NOTICE_${name}\")"
                ${options})
        endif()
    endforeach()
endfunction()

install_notices(editor cli11:libcli11-dev:cli11 dear-imgui:libimgui-dev:imgui fmt:libfmt-dev:fmt glad:python3-glad
    glfw:libglfw3-dev:glfw3 inter:fonts-inter libcsv:libcsv-dev:libcsv libdeflate:libdeflate-dev:libdeflate
    libzip:libzip-dev:libzip lua:liblua5.4-dev:lua material-icons:fonts-material-design-icons-iconfont
    nlohmann-json:nlohmann-json3-dev:nlohmann-json pugixml:libpugixml-dev:pugixml stb:libstb-dev:stb
    utf8proc:libutf8proc-dev:utf8proc zlib:zlib1g-dev:zlib zstd:libzstd-dev:zstd)
if(NOT WIN32)
    install_notices(editor fontconfig:libfontconfig-dev:fontconfig xlib:libx11-dev:libx11)
elseif(MINGW)
    install_notices(editor mingw-w64:mingw-w64-common gcc:gcc-mingw-w64-base)
endif()
if(TARGET web_player)
    install_notices(editor libcxx:libc++-19-dev-wasm32 wasi-libc:wasi-libc)
endif()

# Debian's notices refer to these texts and do not hold them.
foreach(licence Apache-2.0 LGPL-2.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
        RENAME ${licence}.txt OPTIONAL)
endforeach()
