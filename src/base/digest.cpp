#include "base/digest.h"

#include <xxhash.h>

namespace blobber {

std::uint64_t digest(std::string_view bytes, std::uint64_t seed) {
    return XXH64(bytes.data(), bytes.size(), seed);
}

} // namespace blobber
