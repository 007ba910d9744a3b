# The fuzz targets of tests/fuzz. Only tools/fuzz builds them; elsewhere they are there for lint.
set(fuzz_dir "${PROJECT_SOURCE_DIR}/tests/fuzz")

add_library(blobber_fuzzing OBJECT EXCLUDE_FROM_ALL "${fuzz_dir}/fuzzing.cpp")
target_link_libraries(blobber_fuzzing PUBLIC blobber_save blobber_test_support)

foreach(pair IN ITEMS saves:save settings:app content:save scripts:app replays:save)
    string(REPLACE ":" ";" pair "${pair}")
    list(POP_FRONT pair name layer)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL "${fuzz_dir}/${name}.cpp")
    target_link_libraries(fuzz_${name} PRIVATE blobber_fuzzing blobber_${layer})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

option(BLOBBER_FUZZ "Build for tools/fuzz, which also sets the compiler and the sanitizers" OFF)
if(BLOBBER_FUZZ)
    # Sanitized code is slow to compile. What seldom runs is not optimised, and headers are shared.
    set(CMAKE_CXX_FLAGS_RELEASE -O1)
    foreach(layer IN ITEMS render audio ui app)
        target_compile_options(blobber_${layer} PRIVATE -O0)
    endforeach()
    foreach(layer IN ITEMS content sim play save render ui app)
        target_precompile_headers(blobber_${layer} PRIVATE
            <algorithm> <filesystem> <functional> <fmt/format.h> <tl/expected.hpp>
            "${PROJECT_SOURCE_DIR}/src/content/content.h")
    endforeach()
endif()
