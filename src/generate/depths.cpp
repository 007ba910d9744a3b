#include "generate/depths.h"

#include "base/json.h"
#include "base/text.h"
#include "generate/brief_check.h"
#include "generate/dungeon/dungeon.h"
#include "generate/picking.h"

#include <fmt/core.h>

namespace blobber::generate {
namespace {

constexpr int LARGEST_SEED_NUMBER = 99;

ThemeId theme_at(const Descent& descent, std::string_view seed, int depth) {
    const int stretch = (depth - 1) / descent.floors_a_theme;
    const auto count = static_cast<int>(descent.themes.size());
    Dice dice = Dice::seeded(stretch / count, fmt::format("themes of {}", seed));
    return shuffled(dice, descent.themes)[stretch % count];
}

} // namespace

std::string tidy_seed(std::string_view typed) {
    std::string seed;
    bool parted = false;
    const std::string lower = lower_case(typed);
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(1)) {
        // Chat programs put in no-break spaces, and the dashes and quotes from U+2000 on.
        const std::size_t typographic = rest.starts_with("\xC2\xA0")   ? 2
                                        : rest.starts_with("\xE2\x80") ? 3
                                                                       : 0;
        rest.remove_prefix(std::clamp<std::size_t>(typographic, 1, rest.size()) - 1);
        const char letter = typographic > 0 ? ' ' : rest.front();
        const bool beyond_ascii = static_cast<unsigned char>(letter) > '\x7F';
        if (beyond_ascii || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            seed += std::exchange(parted, false) ? std::string{'-', letter} : std::string{letter};
        } else {
            parted = !seed.empty();
        }
    }
    return seed;
}

std::string suggest_seed(const Descent& descent, std::uint64_t number) {
    Dice dice = Dice::seeded(number, "suggested seed");
    const std::vector<std::string> words = shuffled(dice, descent.words);
    const std::string tail = std::to_string(from_to(dice, 1, LARGEST_SEED_NUMBER));
    const std::string seed = tidy_seed(fmt::format("{} {} {}", words.front(), words.back(), tail));
    return seed.size() <= LONGEST_SEED ? seed : tail;
}

Result<Generated> generate_floor(const Descent& descent, std::string_view seed, int depth,
                                 const Content& content) {
    const DungeonBrief brief{.seed = Dice::seeded(depth, seed).below(MOST_SEED),
                             .theme = theme_at(descent, seed, depth),
                             .size = std::min(descent.rooms + depth - 1, descent.most_rooms),
                             .difficulty = depth,
                             .guardian = depth % descent.guardian_every == 0,
                             .way_back = {effect::Travel{descent.way_up}},
                             .way_on = {effect::Descend{}}};
    return generate_dungeon(brief, content).map([&](Level level) {
        // Its own name is still given as the party arrives.
        level.name = fmt::format("{}, floor {}", descent.name, depth);
        level.triggers["sounding"].effects = {
            effect::Say{fmt::format("{}. The seed is {}.", level.name, seed)}};
        std::string text = to_json(level_value(level));
        return Generated{std::move(text), std::move(level)};
    });
}

} // namespace blobber::generate
