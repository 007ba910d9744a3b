// Reads UTF-8 text letter by letter.
#pragma once

#include <string_view>

namespace blobber::ui {

inline constexpr char32_t REPLACEMENT_LETTER = 0xFFFD;

/// Removes the first letter of `text`, which must not be empty. A byte that begins no whole letter
/// reads as REPLACEMENT_LETTER.
[[nodiscard]] char32_t take_letter(std::string_view& text);

/// In bytes; zero for an empty text.
[[nodiscard]] std::size_t first_letter_size(std::string_view text);
[[nodiscard]] std::size_t last_letter_size(std::string_view text);

} // namespace blobber::ui
