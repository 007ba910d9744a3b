// Which files of a folder hold content, and of what kind.
#pragma once

#include "base/value.h"

#include <filesystem>

namespace blobber {

/// The kind of a mod's manifest.
inline constexpr std::string_view MANIFEST_KIND = "mod";

struct ContentFile {
    std::filesystem::path path;
    std::string kind;
};

/// `KIND.json` and every file under `KIND/` are of that kind. In lower case.
[[nodiscard]] std::string kind_of_file(const std::filesystem::path& name);

/// Sorted by path. Hidden files and the folder's own assets and declared clocks are passed over.
[[nodiscard]] std::vector<ContentFile> content_files(const std::filesystem::path& folder,
                                                     Faults& faults);

} // namespace blobber
