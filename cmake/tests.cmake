# One executable for each tests/LAYER folder, and one test for each script in tests/scenarios.
# A layer's tests are listed twice: one by one, to be picked, and in batches, for a whole run.
include(GoogleTest)

# These limits only end a hang, so they leave room for a machine that is busy with other things.
set(test_seconds 600)
set(batch_seconds 1800)
# A whole run starts the long batches first, and cuts the longest up, so that no core waits.
set(slowest_first bot app sim save render audio ui)
set(batches_of_app 4)
set(batches_of_bot 2)
set(batches_of_sim 2)
set(tests_dir "${PROJECT_SOURCE_DIR}/tests")

# Of the copies of a template or an inline function, the linker keeps the first that it meets. So
# the objects of `library`, and of all that it stands on, go before the tests' own slow ones.
function(blobber_link_first target library)
    set(libraries "")
    set(pending ${library})
    while(pending)
        list(POP_FRONT pending each)
        if(each MATCHES "^blobber_" AND NOT each IN_LIST libraries)
            get_target_property(type ${each} TYPE)
            if(type STREQUAL "STATIC_LIBRARY")
                list(APPEND libraries ${each})
                target_sources(${target} PRIVATE $<TARGET_OBJECTS:${each}>)
                get_target_property(beneath ${each} LINK_LIBRARIES)
                list(APPEND pending ${beneath})
            endif()
        endif()
    endwhile()
endfunction()

function(blobber_batches layer)
    set(count 1)
    if(DEFINED batches_of_${layer})
        set(count ${batches_of_${layer}})
    endif()
    list(REVERSE slowest_first)
    list(FIND slowest_first ${layer} place)
    math(EXPR cost "${place} + 2")
    foreach(number RANGE 1 ${count})
        math(EXPR index "${number} - 1")
        add_test(NAME "batch.${layer}.${number}" COMMAND ${layer}_tests --gtest_brief=1)
        set_tests_properties("batch.${layer}.${number}" PROPERTIES
            LABELS whole-batch COST ${cost} TIMEOUT ${batch_seconds}
            ENVIRONMENT "GTEST_TOTAL_SHARDS=${count};GTEST_SHARD_INDEX=${index}")
    endforeach()
endfunction()

add_library(blobber_test_settings INTERFACE)
target_include_directories(blobber_test_settings INTERFACE "${tests_dir}")
target_link_libraries(blobber_test_settings INTERFACE GTest::gmock rapidcheck)
# The time goes into compiling tests, not running them: the code under test is optimised. GCC is
# quicker at -Og than at -O0, with far fewer functions to write out, but there it sees false alarms.
target_compile_options(blobber_test_settings INTERFACE
    "$<IF:$<CXX_COMPILER_ID:GNU>,-Og;-Wno-maybe-uninitialized,-O0>")

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS "${tests_dir}/support/*.cpp")
add_library(blobber_test_support STATIC ${support_sources})
target_link_libraries(blobber_test_support PUBLIC blobber_play blobber_test_settings)
blobber_by_folder(blobber_test_support)

add_library(blobber_test_main STATIC "${tests_dir}/main.cpp")
target_link_libraries(blobber_test_main PUBLIC blobber_test_settings)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${tests_dir}" "${tests_dir}/*.cpp")
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE tested_layers)
list(REMOVE_DUPLICATES tested_layers)
list(REMOVE_ITEM tested_layers fuzz support tools main.cpp)

foreach(layer IN LISTS tested_layers)
    set(sources ${test_sources})
    list(FILTER sources INCLUDE REGEX "^${layer}/")
    list(TRANSFORM sources PREPEND "${tests_dir}/")

    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE
        blobber_${layer} blobber_test_support blobber_test_main)
    blobber_by_folder(${layer}_tests)
    blobber_link_first(${layer}_tests blobber_${layer})
    blobber_batches(${layer})
    # They are listed as they are built, so that running them writes nothing in the build folder.
    gtest_discover_tests(${layer}_tests TEST_PREFIX "${layer}." DISCOVERY_MODE POST_BUILD
        DISCOVERY_TIMEOUT ${test_seconds} PROPERTIES TIMEOUT ${test_seconds} LABELS in-a-batch)
endforeach()

add_dependencies(app_tests blobber) # Some tests start it as a fresh process.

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
