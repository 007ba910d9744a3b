# Language, warnings, optimisation, and the tools that make a build quick.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()

set(takes_gnu_options OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    set(takes_gnu_options ON)
    set(CMAKE_CXX_FLAGS_RELEASE -O2) # Without NDEBUG: asserts stay in.
    # Fused multiply-adds would make the World depend on what the optimiser inlined.
    add_compile_options(-ffp-contract=off)
    # A failed assert names its file from the project's folder, wherever that was.
    add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-sign-conversion -Wno-missing-field-initializers)
endif()

set(reference_compiler OFF)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    if(CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
        set(reference_compiler ON)
        add_compile_options(-Wno-restrict) # GCC 12 misreads "text" + std::string at -O2.
    elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-Wno-dangling-reference) # It flags every look-up by temporary key.
        # The optimiser's guesses, which misfire inside the standard library, stay warnings.
        add_compile_options(-Wno-error=stringop-overflow -Wno-error=array-bounds
            -Wno-error=stringop-overread -Wno-error=free-nonheap-object
            -Wno-error=maybe-uninitialized)
    endif()
endif()

# On by default with the compiler that CI uses, so that playing and testing share their objects;
# off with any other, so that a new warning never stops a player.
option(BLOBBER_WERROR "Treat warnings as errors" ${reference_compiler})
if(BLOBBER_WERROR AND takes_gnu_options)
    add_compile_options(-Werror)
endif()

find_program(BLOBBER_CCACHE ccache)
if(BLOBBER_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Paths under the base folder are hashed as relative, so clones and build folders share objects.
    cmake_path(IS_PREFIX PROJECT_SOURCE_DIR "${PROJECT_BINARY_DIR}" build_is_in_source)
    if(build_is_in_source)
        set(ccache_base "${PROJECT_SOURCE_DIR}")
    else()
        set(ccache_base "${PROJECT_BINARY_DIR}")
    endif()
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${ccache_base}"
        CCACHE_SLOPPINESS=pch_defines,time_macros "${BLOBBER_CCACHE}")
endif()

if(takes_gnu_options)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold BLOBBER_HAS_MOLD)
endif()
if(BLOBBER_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
