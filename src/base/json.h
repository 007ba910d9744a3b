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
/// Of a file of content, a sketch, a save or the settings.
inline constexpr std::uintmax_t MAX_JSON_BYTES = std::uintmax_t{64} << 20U;

/// Takes comments, trailing commas, `True` for `true`, any line ends, a byte order mark and UTF-16.
/// Refuses a key given twice. `file` only names the text in a Fault.
[[nodiscard]] tl::expected<Value, Fault> parse_json(std::string_view text, const std::string& file);
[[nodiscard]] tl::expected<Value, Fault> read_json(const std::filesystem::path& file);

/// What can be read of a text, and all that is wrong with it.
struct JsonReading {
    /// A key that was given twice is there twice, and missing commas are supplied.
    Value value;
    Faults faults;
    /// Any other fault ends the reading, and `value` then holds only what came before it.
    bool whole = true;
};
[[nodiscard]] JsonReading examine_json(std::string_view text, const std::string& file);

enum class JsonStyle : std::uint8_t { OneLine, Indented };

[[nodiscard]] std::string to_json(const Value& value, JsonStyle style = JsonStyle::OneLine);

} // namespace blobber
