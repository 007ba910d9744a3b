// Tries generated dungeons: by the search for dead ends, and by letting the bot play them.
#pragma once

#include "bot/run.h"
#include "generate/dungeon/dungeon.h"

namespace blobber {

class Proof {
public:
    /// Each dungeon follows from `seed` and its number.
    Proof(Content content, std::uint64_t seed) : content_{std::move(content)}, seed_{seed} {}

    /// Between them, the first 1,000 have every theme, size and step of difficulty.
    [[nodiscard]] generate::DungeonBrief brief_to_search(int number) const;
    /// Likewise, but at the difficulty of a new party.
    [[nodiscard]] generate::DungeonBrief brief_to_play(int number) const;

    /// A line for each thing in the level that no party could get to, and for each pit.
    [[nodiscard]] std::vector<std::string> search(Level level);
    /// By the ready-made party, to the level's ending.
    [[nodiscard]] BotResult play(Level level, bool turn_based);

private:
    /// The game's, and the level being tried.
    Content content_;
    std::uint64_t seed_;
};

} // namespace blobber
