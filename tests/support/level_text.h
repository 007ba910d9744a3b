// A level written in a test.
#pragma once

#include "base/json.h"
#include "generate/generated.h"
#include "support/fixtures.h"

#include <stdexcept>

namespace blobber::test {

/// One entry of a level file, checked against the shipped content without loading that again.
[[nodiscard]] inline Level level_from(std::string_view json) {
    const auto value = parse_json(json, "level");
    if (!value) {
        throw std::runtime_error{value.error().text()};
    }
    auto level = generate::load_level(*value, "level", content());
    if (!level) {
        throw std::runtime_error{level.error().front().text()};
    }
    return std::move(*level);
}

} // namespace blobber::test
