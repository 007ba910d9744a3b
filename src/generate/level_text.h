// A level file laid out for people: a line for each row, tile and thing.
#pragma once

#include "base/value.h"

namespace blobber::generate {

/// `origin` ends the comment "Made from ...".
[[nodiscard]] std::string level_text(const std::string& id, const Value& level,
                                     std::string_view origin);

} // namespace blobber::generate
