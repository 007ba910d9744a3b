// Text as people save and type it.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace blobber {

/// A file's bytes as UTF-8 with LF line ends and no byte order mark. UTF-16 is converted.
[[nodiscard]] std::string plain_text(std::string_view bytes);

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// `; did you mean "x"?` for the known word nearest to a misspelt one, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> known);

} // namespace blobber
