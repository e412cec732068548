# Installs the licence notice of everything that is linked or embedded, from the package that supplied it.

# The other arguments are its names as a Debian package and as a vcpkg port.
function(install_notice name)
    list(TRANSFORM ARGN APPEND /copyright OUTPUT_VARIABLE files)
    find_file(LEDGE_NOTICE_${name} NAMES ${files} PATHS ${CMAKE_PREFIX_PATH} /usr PATH_SUFFIXES share share/doc
        NO_DEFAULT_PATH DOC "The licence notice of ${name}")
    if(LEDGE_NOTICE_${name})
        file(REAL_PATH ${LEDGE_NOTICE_${name}} file)
        install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
    else()
        install(CODE "message(FATAL_ERROR \"The licence notice of ${name} is missing; set LEDGE_NOTICE_${name}\")")
    endif()
endfunction()

install_notice(cli11 libcli11-dev cli11)
install_notice(dear-imgui libimgui-dev imgui)
install_notice(fmt libfmt-dev fmt)
install_notice(fontconfig libfontconfig-dev fontconfig)
install_notice(glad python3-glad)
install_notice(glfw libglfw3-dev glfw3)
install_notice(inter fonts-inter)
install_notice(libcsv libcsv-dev libcsv)
install_notice(libdeflate libdeflate-dev libdeflate)
install_notice(libzip libzip-dev libzip)
install_notice(material-icons fonts-material-design-icons-iconfont)
install_notice(nlohmann-json nlohmann-json3-dev nlohmann-json)
install_notice(pugixml libpugixml-dev pugixml)
install_notice(stb libstb-dev stb)
install_notice(xlib libx11-dev libx11)
install_notice(zlib zlib1g-dev zlib)
install_notice(zstd libzstd-dev zstd)
if(TARGET wasm_page)
    install_notice(libcxx libc++-19-dev-wasm32)
    install_notice(wasi-libc wasi-libc)
endif()

# Debian's notices refer to these texts and do not hold them.
foreach(licence Apache-2.0 LGPL-2.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
        RENAME ${licence}.txt OPTIONAL)
endforeach()
