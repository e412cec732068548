# Both are put beside the program under test, where the tests look for them.
add_library(ledge_fault_shim MODULE fault_shim.cpp)
ledge_configure_target(ledge_fault_shim)
target_link_libraries(ledge_fault_shim PRIVATE ${CMAKE_DL_LIBS})

add_executable(ledge_save_probe save_probe.cpp)
ledge_configure_target(ledge_save_probe)
target_link_libraries(ledge_save_probe PRIVATE ledge_exchange)

set_target_properties(ledge_fault_shim ledge_save_probe PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

ledge_pytest(faults)
