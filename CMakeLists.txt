# Blobber: one static library for each layer in src/, the executable, and the tests.
cmake_minimum_required(VERSION 3.22)
project(blobber VERSION 0.1.0 LANGUAGES CXX)

if(NOT UNIX)
    message(FATAL_ERROR "src/base/system has only a POSIX half; see docs/installing.md")
endif()

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/data.cmake)
include(cmake/by_folder.cmake)
include(cmake/layer.cmake)

add_library(blobber_version INTERFACE)
target_compile_definitions(blobber_version INTERFACE BLOBBER_VERSION="${PROJECT_VERSION}")

blobber_layer(base
    PUBLIC fmt::fmt tl::expected glm::glm PkgConfig::xxhash
    PRIVATE nlohmann_json::nlohmann_json)
blobber_layer(content ON base PRIVATE PkgConfig::cmark)
blobber_layer(generate ON content)
blobber_layer(sim ON generate)
blobber_layer(play ON sim)
blobber_layer(save ON play)
blobber_layer(bot ON play)
blobber_layer(input ON base PUBLIC PkgConfig::sdl)
blobber_layer(render ON sim
    PUBLIC PkgConfig::epoxy PkgConfig::stb PkgConfig::tinygltf meshoptimizer::meshoptimizer)
blobber_layer(audio ON sim PUBLIC PkgConfig::sdl PRIVATE PkgConfig::stb)
blobber_layer(ui ON play input render audio PUBLIC PkgConfig::imgui PkgConfig::freetype)
blobber_layer(editor ON ui PRIVATE Threads::Threads)
blobber_layer(app ON save bot editor PUBLIC blobber_version PRIVATE CLI11::CLI11 Threads::Threads)

add_executable(blobber src/app/main.cpp)
target_link_libraries(blobber PRIVATE blobber_app)

include(cmake/install.cmake)
include(cmake/packages.cmake)

include(cmake/soak.cmake)

# Playing needs no test library.
if(GTest_FOUND AND rapidcheck_FOUND)
    enable_testing()
    include(cmake/tests.cmake)
    include(cmake/fuzz.cmake)
else()
    message(STATUS "GoogleTest or RapidCheck is missing, so there are no tests")
endif()
