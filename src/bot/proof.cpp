#include "bot/proof.h"

#include "bot/survey/survey.h"
#include "generate/brief_check.h"

namespace blobber {
namespace {

constexpr const char* ON_TRIAL = "generated";
/// These have no factor in common with each other or with the number of sizes.
constexpr int DIFFICULTIES_TRIED = 13;
constexpr int GUARDED_EVERY = 3;

} // namespace

generate::DungeonBrief Proof::brief_to_search(int number) const {
    const int themes = static_cast<int>(content_.themes.size());
    return {.seed = Dice::seeded(seed_, std::to_string(number)).below(generate::MOST_SEED),
            .theme =
                themes > 0 ? std::next(content_.themes.begin(), number % themes)->first : ThemeId{},
            .size = FEWEST_ROOMS + number % (MOST_ROOMS - FEWEST_ROOMS + 1),
            .difficulty = 1 + number % DIFFICULTIES_TRIED,
            .guardian = number % GUARDED_EVERY == 0};
}

generate::DungeonBrief Proof::brief_to_play(int number) const {
    generate::DungeonBrief brief = brief_to_search(number);
    brief.difficulty = 1;
    return brief;
}

std::vector<std::string> Proof::search(Level level) {
    content_.levels[{ON_TRIAL}] = std::move(level);
    return survey::out_of_reach(content_, {ON_TRIAL});
}

BotResult Proof::play(Level level, bool turn_based) {
    content_.levels[{ON_TRIAL}] = std::move(level);
    Playthrough playthrough{content_, new_game(content_, {ON_TRIAL}, seed_)};
    return run_bot(playthrough, {.turn_based = turn_based});
}

} // namespace blobber
