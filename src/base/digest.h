// A quick fingerprint of some bytes, the same on every machine.
#pragma once

#include <cstdint>
#include <string_view>

namespace blobber {

[[nodiscard]] std::uint64_t digest(std::string_view bytes, std::uint64_t seed = 0);

} // namespace blobber
