#include "base/text.h"

#include <algorithm>
#include <array>
#include <istream>
#include <numeric>
#include <vector>

namespace blobber {
namespace {

/// In bytes. Comparing two words takes the product of their lengths.
constexpr std::size_t LONGEST_SUGGESTED = 200;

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
    constexpr std::string_view MARK = "\xEF\xBB\xBF";
    std::string text = decoded(bytes);
    text.erase(0, text.starts_with(MARK) ? MARK.size() : 0);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

bool read_line(std::istream& stream, std::string& line, std::size_t longest) {
    line.clear();
    for (char letter = 0; line.size() <= longest && stream.get(letter) && letter != '\n';) {
        line += letter;
    }
    return !stream.fail() || !line.empty();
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
        const auto [shorter, longer] = std::minmax({typed.size(), candidate.size()});
        if (longer > shorter + best_distance || longer > LONGEST_SUGGESTED) {
            continue;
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
