ledge_editor_library(ui
    PUBLIC ledge_formats ledge_jobs ledge_tools ledge_play ledge_render
    PRIVATE third_party::imgui third_party::fonts third_party::fontconfig third_party::json)
target_compile_definitions(ledge_ui PRIVATE LEDGE_VERSION="${PROJECT_VERSION}")
