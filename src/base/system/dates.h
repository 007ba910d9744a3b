// Dates, as seconds since 1970. Nothing here reads the clock.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace blobber {

/// When it was last written.
[[nodiscard]] std::optional<std::int64_t> date_of_file(const std::filesystem::path& file);
/// In the player's time zone, by a format of strftime's. Empty for a date beyond the calendar.
[[nodiscard]] std::string local_date(const char* format, std::int64_t date);

} // namespace blobber
