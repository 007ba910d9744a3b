// Text as people save and type it.
#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace blobber {

/// A file's bytes as UTF-8 with LF line ends and no byte order mark. UTF-16 is converted.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Like `std::getline`, but it stops once the line is longer than `longest`.
[[nodiscard]] bool read_line(std::istream& stream, std::string& line, std::size_t longest);

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Each suggestion reads all the known words, so only so many of a list's faults should have one.
inline constexpr std::size_t MOST_SUGGESTIONS = 50;

/// `; did you mean "x"?` for the known word nearest to a misspelt one, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> known);

} // namespace blobber
