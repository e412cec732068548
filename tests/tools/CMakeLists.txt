ledge_test(tools ledge_tools ledge_formats)
target_compile_definitions(ledge_tools_tests PRIVATE LEDGE_SAMPLES="${PROJECT_SOURCE_DIR}/assets/samples")
