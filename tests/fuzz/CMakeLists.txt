option(LEDGE_LIBFUZZER "Link ledge_fuzz with libFuzzer; without it, the program runs each file that it is given once" OFF)

# The readers of the settings are compiled again here, as the rest of their target needs a window.
add_executable(ledge_fuzz consequences.cpp driver.cpp mutation.cpp targets.cpp workbook_parts.cpp
    ${PROJECT_SOURCE_DIR}/editor/ui/actions.cpp ${PROJECT_SOURCE_DIR}/editor/ui/preferences.cpp)
ledge_configure_target(ledge_fuzz)
set_target_properties(ledge_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ledge_fuzz PRIVATE ledge_script third_party::json third_party::zip)
target_include_directories(ledge_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_compile_definitions(ledge_fuzz PRIVATE LEDGE_SOURCE="${PROJECT_SOURCE_DIR}")
if(LEDGE_LIBFUZZER)
    target_compile_definitions(ledge_fuzz PRIVATE LEDGE_LIBFUZZER)
    target_link_options(ledge_fuzz PRIVATE -fsanitize=fuzzer)
endif()

ledge_pytest(fuzz)
