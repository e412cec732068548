ledge_editor_library(jobs PUBLIC ledge_model third_party::threads)
