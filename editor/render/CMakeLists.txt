ledge_editor_library(render PUBLIC ledge_model ledge_play PRIVATE third_party::glad)
