// Where the game's data is, and the user's. No path is compiled in.
#pragma once

#include "base/result.h"

#include <filesystem>

namespace blobber {

/// The folder of `assets`, `content` and `fonts` for a program that lies in `beside`. The error
/// names each place that was tried.
[[nodiscard]] Result<std::filesystem::path> find_data(const std::filesystem::path& beside);
/// This program's, through any link by which it was started. It is only ever read.
[[nodiscard]] const Result<std::filesystem::path>& data_folder();

// Each of these three needs there to be a data folder.
[[nodiscard]] std::filesystem::path assets_folder();
[[nodiscard]] std::filesystem::path content_folder();
[[nodiscard]] std::filesystem::path fonts_folder();

/// The user folder when none is named. It is made if need be.
[[nodiscard]] Result<std::filesystem::path> usual_user_folder();

} // namespace blobber
