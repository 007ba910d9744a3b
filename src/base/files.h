// Reading whole files, and writing them so that a failure never harms the old one.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace blobber {

inline constexpr std::uintmax_t MAX_FILE_BYTES = std::uintmax_t{256} << 20U;

/// The bare cause, for a file of `bytes`.
[[nodiscard]] std::string too_large(std::uintmax_t bytes, std::uintmax_t limit);

/// The error is the bare cause; the caller names the file. A file beyond the limit is not read.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& file,
                                            std::uintmax_t limit = MAX_FILE_BYTES);

/// The steps of safe writing, in their order.
enum class WriteStage : std::uint8_t { Folder, Create, Write, Sync, Close, Rename, SyncFolder };

/// Is asked before each stage, which fails with any error that it answers: a stand-in for a bad
/// disk.
using Mishap = std::function<std::error_code(WriteStage)>;

struct Precautions {
    /// Runs once the new bytes are on the disk. Unless it succeeds, the old file stays.
    std::function<Result<>()> before_replacing;
    Mishap mishap;
};

/// Writes a unique temporary file, syncs it, renames it over `file` and syncs the folder, which it
/// makes if need be. It clears away what killed writers left there. The error names the file.
[[nodiscard]] Result<> write_file_safely(const std::filesystem::path& file, std::string_view bytes,
                                         const Precautions& precautions = {});

} // namespace blobber
