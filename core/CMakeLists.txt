add_library(ledge_core INTERFACE)
add_library(ledge::core ALIAS ledge_core)
target_include_directories(ledge_core INTERFACE include)
