// Definitions of the types of monster.
#pragma once

#include "content/combat.h"

namespace blobber {

struct MonsterSounds {
    SoundId notice;
    SoundId attack;
    /// Of a weapon landing on it.
    SoundId struck;
    SoundId hurt;
    SoundId death;
};

struct MonsterType {
    std::string name;
    ModelId model;
    PortraitId portrait;
    bool boss = false;
    bool immortal = false;
    int health = 1;
    Traits traits;
    /// For each member, when it dies.
    int experience{};
    LootId loot;
    /// The least and the most; each monster's is rolled between them.
    Vec2 height{1.8F, 1.8F};
    /// Its radius as a part of its height.
    float girth = 0.22F;
    float speed{};
    float sight = 14.0F;
    /// How far from its post it strolls.
    float wander{};
    /// It comes no nearer than this while it has a clear line.
    float stand_off{};
    Ticks recovery = ONE_SECOND;
    std::optional<Strike> attack;
    /// Cast in turn.
    std::vector<SpellId> spells;
    /// Of what flies when it is hit.
    Colour blood{};
    MonsterSounds sounds;
};

void describe(Fields& fields, MonsterSounds& sounds);
void describe(Fields& fields, MonsterType& monster);

} // namespace blobber
