ledge_editor_library(play PUBLIC ledge_model ledge_jobs)
