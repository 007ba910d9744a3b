# The builds of tools/soak and tools/compare-builds, and what tools/fuzz shares with them.

add_executable(verify_replay EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/tools/verify_replay.cpp")
target_link_libraries(verify_replay PRIVATE blobber_save)

# Sanitized code is slow to compile. So headers are shared, little is optimised, and in the layers
# named nothing. tools/lib/sanitizers.sh sets the compiler and the sanitizers.
function(blobber_sanitized)
    set(CMAKE_CXX_FLAGS_RELEASE -O1 PARENT_SCOPE)
    foreach(layer IN LISTS ARGN)
        target_compile_options(blobber_${layer} PRIVATE -O0)
    endforeach()
    foreach(layer IN ITEMS content sim play save render ui editor app)
        target_precompile_headers(blobber_${layer} PRIVATE
            <algorithm> <filesystem> <functional> <fmt/format.h> <tl/expected.hpp>
            "${PROJECT_SOURCE_DIR}/src/content/content.h")
    endforeach()
endfunction()

option(BLOBBER_SOAK "Build for tools/soak" OFF)
if(BLOBBER_SOAK)
    blobber_sanitized(audio editor app)

    # The checks run on every tick, unlike the rest of their layer.
    file(GLOB checks "${PROJECT_SOURCE_DIR}/src/app/soak/checks/*.cpp")
    get_target_property(rest blobber_app SOURCES)
    list(REMOVE_ITEM rest ${checks})
    set_target_properties(blobber_app PROPERTIES SOURCES "${rest}")
    add_library(blobber_checks OBJECT ${checks})
    target_link_libraries(blobber_checks PRIVATE blobber_save)
    blobber_by_folder(blobber_checks)

    # Of the copies of a template the linker keeps the first, so the optimised ones lead.
    foreach(part IN ITEMS sim play bot base content save render ui checks)
        target_sources(blobber PRIVATE $<TARGET_OBJECTS:blobber_${part}>)
    endforeach()
endif()
