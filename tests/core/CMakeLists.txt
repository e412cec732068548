ledge_test(core ledge::core)
target_include_directories(ledge_core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

# The tests with a pinned hash, which .ci/core-matrix builds with each compiler. They take only the part of the core
# that plays, as the rest would be most of the time.
get_target_property(playing_sources ledge_core SOURCES)
list(FILTER playing_sources EXCLUDE REGEX "/core/src/(solver|runtime|scene)/")
add_executable(pinned_runs EXCLUDE_FROM_ALL drawn_level.cpp motion/long_run_test.cpp motion/property_test.cpp)
add_library(pinned_core OBJECT EXCLUDE_FROM_ALL ${playing_sources})
target_compile_features(pinned_core PUBLIC cxx_std_20)
target_compile_options(pinned_core PRIVATE $<TARGET_PROPERTY:ledge_core,COMPILE_OPTIONS>)
target_include_directories(pinned_core PUBLIC $<TARGET_PROPERTY:ledge_core,INCLUDE_DIRECTORIES>)
target_include_directories(pinned_runs PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(pinned_runs PRIVATE pinned_core GTest::gmock GTest::gtest_main)

foreach(target ledge_core_tests pinned_runs)
    target_compile_definitions(${target} PRIVATE LEDGE_LONG_RUN_FILE="${CMAKE_CURRENT_SOURCE_DIR}/long_run.json")
endforeach()

if(LEDGE_BUILD_EDITOR AND NOT WIN32)
    ledge_pytest(core)
endif()
