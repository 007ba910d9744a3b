// How each way of fighting fares against a boss, from the same beginning.
#pragma once

#include "base/result.h"
#include "bot/tactics.h"

namespace blobber {

struct Lair {
    LevelId level;
    /// The boss's name there, and its type.
    std::string name;
    MonsterTypeId type;
};

/// Every boss that a level places.
[[nodiscard]] std::vector<Lair> lairs_of(const Content& content);

struct Bout {
    /// The boss died before the party fell or time ran out.
    bool won = false;
    bool wiped = false;
    double seconds{};
    /// In percent: damage taken, of the party's full health; and the boss's health at the end.
    double harm{};
    double boss_left{};
};

inline constexpr std::array STYLES{Style::Thoughtful, Style::HoldAttack, Style::Kite};

/// The bot plays the level until the boss hunts it, and then that one game is fought out once in
/// each of the STYLES. Fails if it never gets there.
[[nodiscard]] Result<std::array<Bout, STYLES.size()>>
try_styles(const Content& content, const Lair& lair, std::uint64_t seed);

} // namespace blobber
