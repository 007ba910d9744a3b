// The date and time by the player's own clock, for logs, lists and the names of files.
#pragma once

#include <filesystem>
#include <string>

namespace blobber {

/// Now, by a format of strftime's.
[[nodiscard]] std::string local_time(const char* format);

/// Now, in a form that sorts and that any file system takes.
[[nodiscard]] std::string time_stamp();

/// A name in `folder` with the time between its two parts, and a number if that is taken.
[[nodiscard]] std::filesystem::path unused_name(const std::filesystem::path& folder,
                                                std::string_view start, std::string_view ending);

} // namespace blobber
