ledge_editor_library(model PUBLIC ledge::core third_party::fmt)
