// Failures as values, in words that a player can read.
#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace blobber {

template <class T = void>
using Result = tl::expected<T, std::string>;

[[nodiscard]] inline tl::unexpected<std::string> failure(std::string why) {
    return tl::unexpected<std::string>{std::move(why)};
}

} // namespace blobber
