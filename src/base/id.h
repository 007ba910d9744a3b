// Text ids that know, in their type, what kind of thing they name.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace blobber {

/// A string literal that can be a template argument.
template <std::size_t Size>
struct KindName {
    std::array<char, Size> letters{};

    constexpr KindName(const char (&literal)[Size]) { // NOLINT(*-avoid-c-arrays): a literal
        std::copy_n(literal, Size, letters.begin());
    }
    [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), Size - 1}; }
};

/// Names one entry of the table `Kind`. Empty names nothing.
template <KindName Kind>
struct Id {
    static constexpr std::string_view KIND = Kind.view();

    std::string text;

    [[nodiscard]] bool empty() const { return text.empty(); }
    auto operator<=>(const Id&) const = default;
};

} // namespace blobber
