// JSON as other tools read it, without the slips that content is forgiven.
#pragma once

#include "base/value.h"

#include <tl/expected.hpp>

namespace blobber::clocks {

/// Refuses comments, trailing commas, `True` and a key given twice, and names the first of them.
/// It takes any line ends, a byte order mark and UTF-16, which are matters of saving, not of JSON.
[[nodiscard]] tl::expected<Value, Fault> parse_strictly(std::string_view bytes);

} // namespace blobber::clocks
