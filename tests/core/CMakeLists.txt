ledge_test(core ledge::core)
target_include_directories(ledge_core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

# The tests with a pinned hash, which .ci/core-matrix builds with each compiler.
add_executable(pinned_runs EXCLUDE_FROM_ALL drawn_level.cpp motion/long_run_test.cpp motion/property_test.cpp)
target_include_directories(pinned_runs PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(pinned_runs PRIVATE ledge::core GTest::gmock GTest::gtest_main)

foreach(target ledge_core_tests pinned_runs)
    target_compile_definitions(${target} PRIVATE LEDGE_LONG_RUN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/long_run.json")
endforeach()

if(LEDGE_BUILD_EDITOR)
    ledge_pytest(core)
endif()
