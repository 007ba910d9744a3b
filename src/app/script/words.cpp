// Splits a line, and checks its words.
#include "app/script/words.h"

#include "app/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace blobber::script {

void or_fail(Result<> result) {
    if (!result) {
        throw Failure{std::move(result.error())};
    }
}

Words::Words(std::string_view line) {
    bool quoted = false;
    bool in_word = false;
    for (const char letter : line) {
        if (!quoted && letter == '#') {
            break;
        }
        if (!quoted && (letter == ' ' || letter == '\t')) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) {
            words_.emplace_back();
        }
        if (letter == '"') {
            quoted = !quoted;
        } else {
            words_.back() += letter;
        }
    }
    open_quote_ = quoted;
}

bool Words::take(std::string_view wanted) {
    const bool found = !empty() && words_[next_] == wanted;
    next_ += found ? 1 : 0;
    return found;
}

std::string Words::word(std::string_view what) {
    if (open_quote_) {
        throw Failure{"a double quote is never closed"};
    }
    if (empty()) {
        throw Failure{fmt::format("expected {} after '{}'", what, words_.back())};
    }
    return words_[next_++];
}

std::string Words::rest(std::string_view what) {
    std::string text = word(what);
    while (!empty()) {
        text += " " + word(what);
    }
    return text;
}

std::string Words::one_of(std::initializer_list<std::string_view> choices) {
    const std::string what = fmt::format("one of {}", fmt::join(choices, " "));
    std::string chosen = word(what);
    if (std::ranges::count(choices, chosen) == 0) {
        throw Failure{fmt::format("expected {}, not '{}'", what, chosen)};
    }
    return chosen;
}

template <class Number>
Number Words::parsed(std::string_view what, Number min, Number max) {
    const std::string text = word(what);
    if (const std::optional<Number> number = parse_number(text, min, max)) {
        return *number;
    }
    throw Failure{fmt::format("{} must be a {}number from {} to {}, not '{}'", what,
                              std::is_integral_v<Number> ? "whole " : "", min, max, text)};
}

int Words::integer(std::string_view what, int min, int max) {
    return parsed(what, min, max);
}

float Words::number(std::string_view what, float min, float max) {
    return parsed(what, min, max);
}

void Words::end() const {
    if (!empty()) {
        throw Failure{
            fmt::format("did not expect '{}' after '{}'", words_[next_], words_[next_ - 1])};
    }
}

} // namespace blobber::script
