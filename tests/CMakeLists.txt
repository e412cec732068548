find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Declares the GoogleTest program ledge_NAME_tests from every source file under the folder tests/NAME. A file whose
# name ends in _posix_test or _windows_test is for that system alone.
function(ledge_test name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_${other_system}_test\\.cpp$")
    add_executable(ledge_${name}_tests ${sources})
    ledge_configure_target(ledge_${name}_tests)
    target_include_directories(ledge_${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(ledge_${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    target_compile_definitions(ledge_${name}_tests PRIVATE LEDGE_SOURCE="${PROJECT_SOURCE_DIR}")
    target_link_libraries(ledge_${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:windows_resources>)
    gtest_discover_tests(ledge_${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

# Declares a test NAME.FILE for each pytest file in the calling folder. LEDGE names the program under test.
function(ledge_pytest name)
    file(GLOB files CONFIGURE_DEPENDS test_*.py)
    foreach(file ${files})
        get_filename_component(stem ${file} NAME_WE)
        add_test(NAME ${name}.${stem} COMMAND ${LEDGE_PYTHON} -B -m pytest -p no:cacheprovider -rs --tb=short ${file})
        set_tests_properties(${name}.${stem} PROPERTIES ENVIRONMENT LEDGE=$<TARGET_FILE:ledge> TIMEOUT 900)
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(bench)

# `./run bindings` builds it outside the tree. It is here for the linter.
find_package(SDL2_image CONFIG QUIET)
if(SDL2_image_FOUND AND NOT WIN32)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples/sdl sdl EXCLUDE_FROM_ALL)
endif()

if(LEDGE_BUILD_EDITOR)
    # A layer's tests may build their fixtures with the layers after it, up to the session.
    foreach(layer base platform model edit storage team exchange tools play render session runtime)
        ledge_test(${layer} ledge_session third_party::json)
        # The libraries do the work, so optimising the tests themselves takes longer than it saves.
        target_compile_options(ledge_${layer}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    endforeach()
    ledge_test(script ledge_script)
    target_compile_options(ledge_script_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    ledge_test(ui ledge_ui)
    ledge_test(app ledge_app)
    add_subdirectory(faults)
endif()

if(LEDGE_BUILD_EDITOR AND NOT WIN32)
    foreach(folder cli window package art fuzz)
        add_subdirectory(${folder})
    endforeach()
endif()
