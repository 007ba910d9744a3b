// Writes times, lengths, ranges and lists.
#include "ui/tips/figures.h"

#include <fmt/format.h>

namespace blobber::ui {

std::string decimal_text(double number) {
    std::string text = fmt::format("{:.2f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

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

std::string list_text(std::span<const std::string> words, std::string_view last) {
    std::string text;
    for (const std::string& word : words) {
        if (&word != &words.front()) {
            text += &word == &words.back() ? fmt::format(" {} ", last) : ", ";
        }
        text += word;
    }
    return text;
}

std::string_view place_text(GearPlace place) {
    constexpr std::array<std::string_view, GEAR_PLACES.size()> TEXTS{
        "Main hand", "Off hand", "Ranged", "Head",      "Body",      "Hands",
        "Feet",      "Back",     "Neck",   "Left ring", "Right ring"};
    return TEXTS.at(static_cast<std::size_t>(place));
}

} // namespace blobber::ui
