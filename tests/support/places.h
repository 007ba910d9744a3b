// Where the project's files are. Only places.cpp knows, so that clones share every other object.
#pragma once

#include <filesystem>
#include <string_view>

namespace blobber::test {

/// Such as `in_source("docs/controls.md")`. With no name it is the project's own folder.
[[nodiscard]] std::filesystem::path in_source(std::string_view name = {});
[[nodiscard]] std::filesystem::path in_build(std::string_view name = {});

[[nodiscard]] inline std::filesystem::path built_fonts() {
    return in_build("share/blobber/fonts");
}

} // namespace blobber::test
