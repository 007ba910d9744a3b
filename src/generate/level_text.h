// A level file laid out for people: a line for each row, tile and thing.
#pragma once

#include "base/value.h"

namespace blobber::generate {

[[nodiscard]] std::string level_text(const std::string& id, const Value& level);

} // namespace blobber::generate
