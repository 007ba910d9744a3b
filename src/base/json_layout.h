// The one layout of content files. It depends on the values alone, so one change is a small diff.
#pragma once

#include "base/value.h"

#include <optional>

namespace blobber {

/// A whole file, under `heading`, which is empty or comment lines.
[[nodiscard]] std::string laid_out(const Value& value, std::string_view heading = {});

struct Comments {
    /// Those before the first bracket. The layout keeps them.
    std::string heading;
    /// The line of the first of the others, which it would drop.
    std::optional<int> first_inner_line;
};
[[nodiscard]] Comments comments_in(std::string_view bytes);

} // namespace blobber
