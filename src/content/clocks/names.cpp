#include "content/clocks/names.h"

#include <algorithm>
#include <array>

namespace blobber::clocks {

bool is_name(std::string_view text) {
    return !text.empty() && text.find_first_not_of(NAME_LETTERS) == std::string_view::npos &&
           !text.starts_with('-') && !text.ends_with('-');
}

bool is_mode_id(std::string_view text) {
    const auto is_out_of_place = [](char letter) {
        return letter == '_' || (letter >= 'A' && letter <= 'Z');
    };
    return is_name(text) && std::ranges::none_of(text, is_out_of_place) &&
           text.find("--") == std::string_view::npos;
}

bool is_runtime_value(std::string_view text) {
    constexpr std::string_view PREFIX = "runtime.";
    if (!text.starts_with(PREFIX)) {
        return false;
    }
    text.remove_prefix(PREFIX.size());
    for (std::size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.')) {
        if (!is_name(text.substr(0, dot))) {
            return false;
        }
        text.remove_prefix(dot + 1);
    }
    return is_name(text);
}

bool is_blank(std::string_view text) {
    static constexpr auto SPACES = std::to_array<std::string_view>(
        {" ",      "\t",     "\n",     "\v",     "\f",     "\r",     "\u00A0", "\u1680", "\u2000",
         "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009",
         "\u200A", "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF"});
    while (!text.empty()) {
        const auto* space = std::ranges::find_if(
            SPACES, [&](std::string_view known) { return text.starts_with(known); });
        if (space == SPACES.end()) {
            return false;
        }
        text.remove_prefix(space->size());
    }
    return true;
}

} // namespace blobber::clocks
