ledge_editor_library(render PUBLIC ledge_model ledge_play PRIVATE ledge_formats third_party::glad)
