#include "base/json_leniency.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace blobber {
namespace {

constexpr std::size_t NOWHERE = std::string::npos;

bool is_letter(char letter) {
    return ((letter | ' ') >= 'a' && (letter | ' ') <= 'z') || letter == '_';
}

// Each of these three is given where a thing starts, and answers where it ends.

/// One that is never closed is left for the parser to find.
std::size_t blank_out_comment(std::string& text, std::size_t at) {
    const bool block = text[at + 1] == '*';
    const std::size_t close = text.find(block ? "*/" : "\n", at + 2);
    if (block && close == NOWHERE) {
        return text.size();
    }
    const std::size_t end = block ? close + 2 : std::min(close, text.size());
    for (; at < end; ++at) {
        // The later bytes of a letter take no column.
        const bool follower = (text[at] & 0xC0) == 0x80;
        text[at] = text[at] == '\n' ? '\n' : follower ? NO_COLUMN : ' ';
    }
    return end;
}

std::size_t skip_string(std::string_view text, std::size_t at) {
    while ((at = text.find('"', at + 1)) != NOWHERE) {
        const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0) {
            return at + 1;
        }
    }
    return text.size();
}

std::size_t lower_keyword(std::string& text, std::size_t at) {
    std::size_t end = at;
    while (is_letter(text[end])) {
        ++end;
    }
    const std::string word = lower_case(std::string_view{text}.substr(at, end - at));
    if (word == "true" || word == "false" || word == "null") {
        text.replace(at, word.size(), word);
    }
    return end;
}

} // namespace

std::string strict_json(std::string_view bytes) {
    std::string text = plain_text(bytes);
    std::size_t last_comma = NOWHERE;
    char last_seen = '[';
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = blank_out_comment(text, at);
        } else if (letter == ' ' || letter == '\t' || letter == '\n') {
            ++at;
        } else {
            if ((letter == ']' || letter == '}') && last_comma != NOWHERE) {
                text[last_comma] = ' ';
            }
            last_comma = letter == ',' && last_seen != '[' && last_seen != '{' ? at : NOWHERE;
            last_seen = letter;
            const bool word = is_letter(letter);
            at = letter == '"' ? skip_string(text, at) : word ? lower_keyword(text, at) : at + 1;
        }
    }
    // The parser would take a zero byte for the end, and pass over whatever follows.
    for (std::size_t at = text.find('\0'); at != NOWHERE; at = text.find('\0', at)) {
        text[at] = '\x01';
    }
    return text;
}

std::string_view advice_on_token(std::string_view rest) {
    using Slip = std::pair<std::string_view, std::string_view>;
    static constexpr auto SLIPS = std::to_array<Slip>({
        {"'", "; use double quotes, not single ones"},
        {"“", "; use straight quotes (\"), not curly ones"},
        {"”", "; use straight quotes (\"), not curly ones"},
        {"„", "; use straight quotes (\"), not curly ones"},
        {"\u00A0", "; this is a no-break space, so type a plain one"},
        {"\uFEFF", "; this is an invisible byte order mark, so delete it"},
        {"−", "; use a plain minus (-)"},
        {"#", "; a comment starts with //"},
        {"/*", "; this comment is never closed"},
        {"=", "; a colon follows a key"},
        {";", "; a comma parts two values"},
        {".", "; put a 0 before the point"},
        {"+", "; leave out the plus"},
        {"\x01", "; save the file as UTF-8"},
    });
    const auto* slip = std::ranges::find_if(
        SLIPS, [&](const Slip& known) { return rest.starts_with(known.first); });
    if (slip != SLIPS.end()) {
        return slip->second;
    }
    return !rest.empty() && is_letter(rest.front()) ? "; keys and text go in double quotes" : "";
}

} // namespace blobber
