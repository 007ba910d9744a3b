// The numbers that a designer tunes, and how a new game begins.
#pragma once

#include "content/effect.h"

#include <map>
#include <vector>

namespace blobber {

inline constexpr std::size_t PARTY_SIZE = 4;

struct Rules {
    std::string campaign_name;
    std::string campaign_description;
    LevelId first_level;
    std::vector<HeroId> party;
    std::map<ItemId, int> pack;
    /// The faces offered for a new hero, and the attribute points that one gets.
    std::vector<PortraitId> portraits;
    int creation_points{};

    ItemId gold;
    ItemId food;
    ItemId fists;
    ElementId plain_element;
    AfflictionId unconscious;
    AfflictionId dead;
    SpellId guard;
    ModelId pile_model;
    ModelId remains_model;
    ModelId casting_model;

    /// In percent.
    int facing_rank_share{};
    int two_hand_damage{};
    int critical_damage{};
    int most_resistance{};
    int death_blow{};
    int wipe_tithe{};
    int waking_health{};
    Effects waking_effects;
    Ticks unconscious_for;
    Ticks rank_recovery;
    Ticks gear_recovery;
    Ticks scroll_recovery;
    float jump_reach{};
    float gather_reach{};
    float loot_reach{};

    float walk_speed{};
    float run_speed{};
    float back_speed{};
    /// In percent: how fast members recover while the party runs.
    int run_recovery = 100;
    float jump_height{};
    float gravity{};
    float safe_fall{};
    int fall_damage{};
    int drowning_damage{};
    float use_reach{};
    Ticks second_hit_delay;
    Ticks mana_every = ONE_SECOND;
    Ticks calm_mana_every = ONE_SECOND;
    int easy_harm{};
    int hard_harm{};
    float fight_noise{};
    float run_noise{};
    Ticks monster_patience;
    Ticks monster_scent;
    /// Of full health each second, in percent.
    int monster_mending{};
    float chase_speed{};
    Ticks boss_poise;
    Ticks study_recovery;
    int kills_to_know = 1;

    std::vector<std::string> weekdays;
    int rest_hours{};
    int rest_food{};
    /// No foe may be this near on foot to a party that lies down.
    float rest_clearance{};
    int hourglass_charges{};

    SoundId jump_sound;
    SoundId land_sound;
    SoundId hurt_sound;
    SoundId down_sound;
    SoundId drink_sound;
    SoundId pickup_sound;
    SoundId locked_sound;
    SoundId block_sound;
    SoundId gold_sound;
    SoundId gear_sound;
    SoundId craft_sound;
    SoundId growth_sound;
    SoundId shrine_sound;
    SoundId spotted_sound;
    SoundId disarm_sound;
    SoundId rest_sound;
    SoundId wake_sound;
    SoundId rewind_sound;
    SoundId ambush_sound;
    SoundId alarm_sound;
    SoundId phase_sound;
    SoundId crash_sound;
    SoundId interrupt_sound;
    SoundId lore_sound;
    SoundId quest_sound;
    AmbienceId wind_ambience;
    AmbienceId rain_ambience;
    MusicId title_music;
    MusicId ending_music;
};

void describe(Fields& fields, Rules& rules);

} // namespace blobber
