find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Declares the GoogleTest program ledge_NAME_tests from every source file in the calling folder.
function(ledge_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(ledge_${name}_tests ${sources})
    ledge_configure_target(ledge_${name}_tests)
    target_include_directories(ledge_${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(ledge_${name}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
    gtest_discover_tests(ledge_${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

# Declares the test NAME, which runs pytest on the calling folder. LEDGE names the program under test.
function(ledge_pytest name)
    add_test(NAME ${name} COMMAND ${LEDGE_PYTHON} -B -m pytest -p no:cacheprovider -rs ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT LEDGE=$<TARGET_FILE:ledge> TIMEOUT 1200)
endfunction()

set(folders core)
if(LEDGE_BUILD_EDITOR)
    list(APPEND folders model jobs formats tools play render ui app cli window)
endif()
foreach(folder ${folders})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
