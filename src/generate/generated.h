// A generated level as a value: the text of an ordinary level, and what that loads as.
#pragma once

#include "base/field_reader.h"
#include "base/result.h"
#include "content/content.h"

namespace blobber::generate {

struct Generated {
    /// The same bytes for the same request and content.
    std::string text;
    /// With its layout.
    Level level;
};

/// As a level file would have it: to the millimetre, and without the fields that say nothing.
[[nodiscard]] Value level_value(const Level& level);

/// Reads one level, with all the checks of the loader. `file` only names it in faults.
[[nodiscard]] tl::expected<Level, Faults> load_level(const Value& source, const std::string& file,
                                                     const Content& content,
                                                     const FieldReader::Rename& rename = {});

} // namespace blobber::generate
