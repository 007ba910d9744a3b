// Writes times, lengths, ranges and lists.
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {
namespace {

/// To two places, without the zeros that end them.
std::string decimal_text(double number) {
    std::string text = fmt::format("{:.2f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

} // namespace

std::string time_text(Ticks time) {
    constexpr std::int64_t MINUTE = 60 * ONE_SECOND.count;
    if (time.count > MINUTE && time.count % MINUTE == 0) {
        return fmt::format("{} min", time.count / MINUTE);
    }
    return decimal_text(time.seconds()) + " s";
}

std::string metres_text(float metres) {
    return decimal_text(static_cast<double>(metres)) + " m";
}

std::string signed_text(int number) {
    return fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

std::string range_text(const Roll& roll, const Force& force) {
    const int least = force.least(roll);
    const int most = force.most(roll);
    return least == most ? std::to_string(least) : fmt::format("{}–{}", least, most);
}

std::string list_text(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) {
        if (&word != &words.front()) {
            text += &word == &words.back() ? " and " : ", ";
        }
        text += word;
    }
    return text;
}

} // namespace blobber::ui
