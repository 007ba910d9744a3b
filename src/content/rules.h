// The numbers that a designer tunes, and how a new game begins.
#pragma once

#include "base/ticks.h"
#include "content/ids.h"

#include <map>
#include <vector>

namespace blobber {

inline constexpr std::size_t PARTY_SIZE = 4;

struct Rules {
    LevelId first_level;
    std::vector<HeroId> party;
    std::map<ItemId, int> pack;

    float walk_speed{};
    float run_speed{};
    float jump_height{};
    float gravity{};
    float safe_fall{};
    int fall_damage{};
    float use_reach{};
    Ticks second_hit_delay;
    Ticks mana_every = ONE_SECOND;
    Ticks calm_mana_every = ONE_SECOND;
    int easy_harm{};
    int hard_harm{};
    float fight_noise{};
    float run_noise{};
    Ticks monster_patience;

    SoundId jump_sound;
    SoundId land_sound;
    SoundId hurt_sound;
    SoundId down_sound;
    SoundId drink_sound;
    SoundId pickup_sound;
    SoundId locked_sound;
};

void describe(Fields& fields, Rules& rules);

} // namespace blobber
