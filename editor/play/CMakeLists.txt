ledge_editor_library(play PUBLIC ledge_model)
