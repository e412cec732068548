ledge_editor_library(formats
    PUBLIC ledge_model ledge_jobs
    PRIVATE third_party::json third_party::stb third_party::xml third_party::zlib third_party::zstd third_party::zip
        third_party::csv)
