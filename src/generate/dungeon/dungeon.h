// A dungeon from a seed: designed rooms, joined in loops, behind locks whose keys can be had.
#pragma once

#include "base/result.h"
#include "content/content.h"

namespace blobber::generate {

/// The fixtures by which every dungeon is come into and left.
inline constexpr const char* WAY_BACK = "way-back";
inline constexpr const char* WAY_ON = "way-on";

struct DungeonBrief {
    int seed = 1;
    /// Empty to leave it to the seed.
    ThemeId theme;
    /// In rooms, secrets apart.
    int size = 10;
    int difficulty = 1;
    /// One of the theme's guardians carries the key to the way on.
    bool guardian = false;
    /// Empty for one of the theme's.
    std::string name;
    /// What the door of the entrance does. With nothing to do, it is barred.
    Effects way_back;
    /// What the door of the goal does. With nothing to do, it wins the game.
    Effects way_on;
};

void describe(Fields& fields, DungeonBrief& brief);

/// The same level for the same brief and content. It has its layout, and passes every check of the
/// loader. A failure names what is wrong with the brief or the theme.
[[nodiscard]] Result<Level> generate_dungeon(const DungeonBrief& brief, const Content& content);

} // namespace blobber::generate
