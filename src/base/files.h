// Reading whole files, and writing them so that a failure never harms the old one.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace blobber {

inline constexpr std::uintmax_t MAX_FILE_BYTES = std::uintmax_t{256} << 20U;

/// The error is the bare cause; the caller names the file.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file);

/// Writes a unique temporary file, syncs it, renames it over `file` and syncs the folder, which it
/// makes if need be. The error names the file.
[[nodiscard]] Result<> write_file_safely(const std::filesystem::path& file, std::string_view bytes);

} // namespace blobber
