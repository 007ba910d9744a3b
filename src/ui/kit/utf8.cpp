// Reads UTF-8 text letter by letter.
#include "ui/kit/utf8.h"

#include <bit>

namespace blobber::ui {

char32_t take_letter(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(first);
    text.remove_prefix(1);
    if (length == 0) {
        return first;
    }
    if (length == 1 || length > 4) {
        return REPLACEMENT_LETTER;
    }
    char32_t letter = first & (0x7FU >> length);
    for (int taken = 1; taken < length; ++taken) {
        if (text.empty() || std::countl_one(static_cast<unsigned char>(text.front())) != 1) {
            return REPLACEMENT_LETTER;
        }
        letter = (letter << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return letter;
}

std::size_t first_letter_size(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty()) {
        static_cast<void>(take_letter(rest));
    }
    return text.size() - rest.size();
}

std::size_t last_letter_size(std::string_view text) {
    while (first_letter_size(text) < text.size()) {
        text.remove_prefix(first_letter_size(text));
    }
    return text.size();
}

} // namespace blobber::ui
