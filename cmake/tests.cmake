# One executable for each tests/LAYER folder, and one test for each script in tests/scenarios.
include(GoogleTest)

set(test_seconds 180)
# Most of a small test's time goes on loading content, so a whole run gives these one process each.
set(batched_layers render sim ui)
set(batch_seconds 600)
set(tests_dir "${PROJECT_SOURCE_DIR}/tests")

add_library(blobber_test_settings INTERFACE)
target_include_directories(blobber_test_settings INTERFACE "${tests_dir}")
target_link_libraries(blobber_test_settings INTERFACE GTest::gmock rapidcheck)
# The time goes into compiling tests, not running them: the code under test is optimised.
target_compile_options(blobber_test_settings INTERFACE -O0)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS "${tests_dir}/support/*.cpp")
if(support_sources)
    add_library(blobber_test_support STATIC ${support_sources})
    target_link_libraries(blobber_test_support PUBLIC blobber_play blobber_test_settings)
    blobber_by_folder(blobber_test_support)
else()
    add_library(blobber_test_support INTERFACE)
    target_link_libraries(blobber_test_support INTERFACE blobber_play blobber_test_settings)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${tests_dir}" "${tests_dir}/*.cpp")
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE tested_layers)
list(REMOVE_DUPLICATES tested_layers)
list(REMOVE_ITEM tested_layers fuzz support)

foreach(layer IN LISTS tested_layers)
    set(sources ${test_sources})
    list(FILTER sources INCLUDE REGEX "^${layer}/")
    list(TRANSFORM sources PREPEND "${tests_dir}/")

    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE
        blobber_${layer} blobber_test_support GTest::gmock_main)
    blobber_by_folder(${layer}_tests)
    set(label alone)
    if(layer IN_LIST batched_layers)
        set(label in-a-batch)
        add_test(NAME "batch.${layer}" COMMAND ${layer}_tests --gtest_brief=1)
        set_tests_properties("batch.${layer}" PROPERTIES LABELS whole-batch TIMEOUT ${batch_seconds})
    endif()
    gtest_discover_tests(${layer}_tests TEST_PREFIX "${layer}." DISCOVERY_MODE PRE_TEST
        DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${test_seconds} LABELS ${label})
endforeach()

add_dependencies(app_tests blobber) # One test loads a save in a fresh process.

file(GLOB scenarios CONFIGURE_DEPENDS "${tests_dir}/scenarios/*.txt")
foreach(scenario IN LISTS scenarios)
    cmake_path(GET scenario STEM name)
    # Through a shell, so that the seed is read when the test runs.
    add_test(NAME "scenario.${name}"
        COMMAND sh -c [[exec "$0" script "$1" --seed "${BLOBBER_TEST_SEED:-1}"]]
            "${PROJECT_BINARY_DIR}/blobber" "${scenario}")
    set_tests_properties("scenario.${name}" PROPERTIES TIMEOUT ${test_seconds})
endforeach()

add_test(NAME installed
    COMMAND "${tests_dir}/installed.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
set_tests_properties(installed PROPERTIES TIMEOUT ${test_seconds})

# Only this file is told where the project is, so that clones share every other object in ccache.
set_source_files_properties("${tests_dir}/support/places.cpp" PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "BLOBBER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BLOBBER_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
