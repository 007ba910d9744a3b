// Numbers as people type them.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace blobber {

/// The number, if it is all of the text and lies from `min` to `max`. So it is never NaN.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, Number min, Number max) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool good = error == std::errc{} && stop == end && number >= min && number <= max;
    return good ? std::optional{number} : std::nullopt;
}

} // namespace blobber
