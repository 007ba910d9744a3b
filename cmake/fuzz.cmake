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
    blobber_sanitized(render audio ui app)
endif()
