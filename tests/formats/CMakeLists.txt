ledge_test(formats ledge_formats)
target_compile_definitions(ledge_formats_tests PRIVATE LEDGE_SAMPLES="${PROJECT_SOURCE_DIR}/assets/samples")
target_compile_definitions(ledge_formats_tests PRIVATE LEDGE_FORMAT_1="${CMAKE_CURRENT_SOURCE_DIR}/format_1")
