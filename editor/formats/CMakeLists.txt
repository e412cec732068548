ledge_editor_library(formats PUBLIC ledge_model ledge_jobs PRIVATE third_party::json third_party::stb)
