// How clocks, modes and runtime values are spelt.
#pragma once

#include <string_view>

namespace blobber::clocks {

/// All that a name may hold.
inline constexpr std::string_view NAME_LETTERS =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/// Of a clock, or of one part of a runtime value: no hyphen at either end.
[[nodiscard]] bool is_name(std::string_view text);
/// Lower-case words or digits, joined by single hyphens.
[[nodiscard]] bool is_mode_id(std::string_view text);
/// `runtime` and one or more `.name` parts.
[[nodiscard]] bool is_runtime_value(std::string_view text);
/// Nothing but Unicode's white space.
[[nodiscard]] bool is_blank(std::string_view text);

} // namespace blobber::clocks
