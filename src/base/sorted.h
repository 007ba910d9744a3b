// A vector kept as a sorted set, which saves and hashes as a plain list.
#pragma once

#include <algorithm>
#include <vector>

namespace blobber {

template <class Key>
void add_sorted(std::vector<Key>& sorted, const Key& key) {
    if (const auto place = std::ranges::lower_bound(sorted, key);
        place == sorted.end() || *place != key) {
        sorted.insert(place, key);
    }
}

} // namespace blobber
