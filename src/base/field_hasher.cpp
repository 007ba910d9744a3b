#include "base/field_hasher.h"

#include "base/digest.h"

#include <fmt/core.h>

namespace blobber {

std::string FieldHasher::hash() const {
    return fmt::format("{:016x}", digest(bytes_));
}

void FieldHasher::text(std::string& value, std::string_view /*refers_to*/) {
    take(value.size());
    bytes_ += value;
}

std::vector<std::string> FieldHasher::table(std::vector<std::string> keys,
                                            std::string_view refers_to) {
    take(keys.size());
    for (std::string& key : keys) {
        text(key, refers_to);
    }
    return keys;
}

} // namespace blobber
