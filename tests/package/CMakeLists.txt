if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    ledge_pytest(package)
endif()
