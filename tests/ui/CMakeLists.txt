ledge_test(ui ledge_ui)
target_compile_definitions(ledge_ui_tests PRIVATE LEDGE_SHORTCUTS_PAGE="${PROJECT_SOURCE_DIR}/docs/shortcuts.md")
