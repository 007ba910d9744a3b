# Finds the system's libraries. tools/lib/packages.sh names their Debian packages.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Dear ImGui is a static library that does not declare what its back ends call.
target_link_libraries(PkgConfig::imgui INTERFACE
    PkgConfig::freetype PkgConfig::sdl ${CMAKE_DL_LIBS})

find_package(GTest CONFIG QUIET)
find_package(rapidcheck QUIET)
