// The one way between JSON text and Values.
#pragma once

#include "base/value.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace blobber {

inline constexpr int MAX_JSON_DEPTH = 64;

/// Takes comments, trailing commas, any line ends, a byte order mark and UTF-16. Refuses a key
/// given twice. `file` only names the text in a Fault.
[[nodiscard]] tl::expected<Value, Fault> parse_json(std::string_view text, const std::string& file);
[[nodiscard]] tl::expected<Value, Fault> read_json(const std::filesystem::path& file);

/// What can still be read of text that `parse_json` refuses: missing commas are supplied, and all
/// before any other fault is kept.
[[nodiscard]] Value salvage_json(std::string_view text);

enum class JsonStyle : std::uint8_t { OneLine, Indented };

[[nodiscard]] std::string to_json(const Value& value, JsonStyle style = JsonStyle::OneLine);

} // namespace blobber
