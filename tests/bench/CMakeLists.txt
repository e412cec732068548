find_package(benchmark CONFIG QUIET)
if(NOT benchmark_FOUND OR NOT UNIX)
    return()
endif()

add_executable(solver_bench EXCLUDE_FROM_ALL solver_bench.cpp ../core/corpus_levels.cpp ../core/drawn_level.cpp)
ledge_configure_target(solver_bench)
target_include_directories(solver_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(solver_bench PRIVATE ledge::core GTest::gmock benchmark::benchmark)
