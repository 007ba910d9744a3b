// Replaces a file that a person keeps, as their text editor would.
#pragma once

#include "base/result.h"

#include <filesystem>
#include <string_view>

namespace blobber {

/// Writes safely through any symbolic link, and keeps the file's permissions. A read-only file is
/// refused.
[[nodiscard]] Result<> rewrite_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace blobber
