ledge_test(app ledge_model)
# The program is not a library, so the part that needs no window is compiled again here.
target_sources(ledge_app_tests PRIVATE ${PROJECT_SOURCE_DIR}/editor/app/input_queue.cpp)
