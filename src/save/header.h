// What a save says of itself at its top, so that a list of saves need not read the rest.
#pragma once

#include "base/fields.h"
#include "play/game.h"

namespace blobber {

inline constexpr std::int64_t LAST_SERIAL = 1'000'000'000'000;

/// What only the application knows of a save.
struct SaveLabel {
    /// The player's own words, if any.
    std::string name;
    /// Seconds since 1970; zero if unknown.
    std::int64_t date{};
    /// Counts up through a user folder, so that a clock set back never makes a save seem older.
    std::int64_t serial{};
};

struct SaveHeader {
    /// The portrait is plain text, since nothing promises that it exists.
    struct Face {
        std::string name;
        std::string portrait;
    };

    SaveLabel label;
    /// The level's name.
    std::string place;
    Ticks played;
    std::vector<Face> party;
    std::vector<std::string> mods;

    /// Those of its mods that `content` was loaded without.
    [[nodiscard]] std::vector<std::string> missing_mods(const Content& content) const;
};

void describe(Fields& fields, SaveHeader& header);

[[nodiscard]] SaveHeader header_of(const Game& game, const Content& content, SaveLabel label);

} // namespace blobber
