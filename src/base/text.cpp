#include "base/text.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace blobber {
namespace {

void append_utf8(std::string& text, char32_t code) {
    static constexpr std::array<char32_t, 4> LEADS{0x00, 0xC0, 0xE0, 0xF0};
    const int followers = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    text += static_cast<char>(LEADS.at(followers) | (code >> (6 * followers)));
    for (int index = followers - 1; index >= 0; --index) {
        text += static_cast<char>(0x80 | ((code >> (6 * index)) & 0x3F));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return text;
}

std::string decoded(std::string_view bytes) {
    // Without a mark, UTF-16 shows by the zero beside an ASCII first character.
    const bool two = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (two && bytes[0] != '\0' && bytes[1] == '\0')) {
        return from_utf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (two && bytes[0] == '\0' && bytes[1] != '\0')) {
        return from_utf16(bytes, true);
    }
    return std::string{bytes};
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replace = diagonal + (letter == b[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replace, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string plain_text(std::string_view bytes) {
    const std::string source = decoded(bytes);
    std::string text;
    text.reserve(source.size());
    for (std::size_t at = source.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < source.size(); ++at) {
        if (source[at] != '\r') {
            text += source[at];
        } else if (source[at + 1] != '\n') {
            text += '\n';
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    const std::string typed = lower_case(word);
    std::string_view best;
    std::size_t best_distance = std::min<std::size_t>(2 + typed.size() / 4, 5);
    for (const std::string_view candidate : known) {
        if (typed.size() > candidate.size() + best_distance) {
            continue; // It cannot be near, and may be megabytes long.
        }
        if (const std::size_t distance = edit_distance(typed, candidate);
            distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best.empty() ? "" : "; did you mean \"" + std::string{best} + "\"?";
}

} // namespace blobber
