#include "base/dice.h"

#include "base/digest.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace blobber {
namespace {

constexpr int MAX_DICE = 1000;
constexpr int MAX_NUMBER = 100'000;

/// Takes the digits at the front of `text`.
std::optional<int> take_number(std::string_view& text) {
    int number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || text.starts_with('-') || number > MAX_NUMBER) {
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    return number;
}

bool take(std::string_view& text, char letter) {
    const bool there = text.starts_with(letter);
    text.remove_prefix(there ? 1 : 0);
    return there;
}

} // namespace

std::optional<Roll> Roll::parse(std::string_view text) {
    std::string tidy = lower_case(text);
    std::erase(tidy, ' ');
    std::string_view rest = tidy;
    const std::optional<int> count = rest.starts_with('d') ? 1 : take_number(rest);
    if (count && rest.empty()) {
        return Roll{0, 0, *count};
    }
    if (!count || *count > MAX_DICE || !take(rest, 'd')) {
        return std::nullopt;
    }
    const std::optional<int> sides = take_number(rest);
    const bool minus = take(rest, '-');
    const std::optional<int> bonus = minus || take(rest, '+') ? take_number(rest) : 0;
    if (!sides || *sides == 0 || !bonus || !rest.empty()) {
        return std::nullopt;
    }
    return Roll{*count, *sides, minus ? -*bonus : *bonus};
}

std::string Roll::text() const {
    if (sides == 0) {
        return std::to_string(bonus);
    }
    return fmt::format("{}d{}", count, sides) + (bonus == 0 ? "" : fmt::format("{:+}", bonus));
}

Dice Dice::seeded(std::uint64_t seed, std::string_view name) {
    return {digest(name, seed)};
}

std::uint64_t Dice::next() {
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

int Dice::below(int limit) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U);
}

float Dice::between(float low, float high) {
    constexpr int STEPS = 1 << 24;
    return low + (high - low) * (static_cast<float>(below(STEPS)) / STEPS);
}

int Dice::roll(const Roll& roll) {
    int total = roll.bonus;
    for (int die = 0; die < roll.count; ++die) {
        total += 1 + below(roll.sides);
    }
    return std::max(total, 0);
}

} // namespace blobber
