// The ids or names of a table, to search and to suggest from.
#pragma once

#include <string_view>
#include <vector>

namespace blobber {

/// Sorted. The table is a map by Id or by name, or a set of names, and must outlive the result.
template <class Table>
[[nodiscard]] std::vector<std::string_view> keys_in(const Table& table) {
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& entry : table) {
        if constexpr (requires { entry.first.text; }) {
            keys.emplace_back(entry.first.text);
        } else if constexpr (requires { entry.first; }) {
            keys.emplace_back(entry.first);
        } else {
            keys.emplace_back(entry);
        }
    }
    return keys;
}

} // namespace blobber
