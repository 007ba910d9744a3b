// Definitions of spells, their schools, and the abilities that are cast like them.
#pragma once

#include "content/combat.h"

namespace blobber {

struct School {
    std::string name;
    std::string description;
    IconId icon;
    /// A spell's `rank` is a rank of this.
    SkillId skill;
    /// These three stand in for any that a spell's strike leaves out.
    Look look = Look::Plain;
    Colour colour{};
    SoundId sound;
};

/// Makes an ability an attack with the member's weapon.
struct Technique {
    /// With the bow, not the main hand.
    bool bow = false;
    /// Of the weapon's damage, in percent.
    int damage = 100;
    int accuracy{};
};

/// Makes a monster's blow a run or a leap along a straight line.
struct RushType {
    float speed = 9.0F;
    float distance = 8.0F;
    /// Above zero it is a leap this high, which ends where the party stood.
    float arc{};
};

/// With no school, it is an ability of a class or skill, or a monster's.
struct Spell {
    std::string name;
    std::string description;
    IconId icon;
    SchoolId school;
    int rank = 1;
    int mana{};
    Ticks recovery;
    /// Members only: until they can use this one again.
    Ticks cooldown;
    /// From here to `on_break`, monsters only.
    Ticks wind_up;
    SoundId wind_up_sound;
    /// The damage that breaks the wind-up; zero for no amount.
    int breaks_at{};
    /// Not even a stagger breaks it.
    bool steady = false;
    float least_range{};
    /// How far off a friendly spell looks for other monsters.
    float allies{};
    /// The most living summoned monsters that the caster keeps; zero for no limit.
    int most_summoned{};
    std::optional<RushType> rush;
    /// Happen to the caster: at the release, and when it is broken or its rush meets a wall.
    Effects on_release;
    Effects on_break;
    std::optional<Technique> weapon;
    Strike strike;
};

void describe(Fields& fields, School& school);
void describe(Fields& fields, Technique& technique);
void describe(Fields& fields, RushType& rush);
void describe(Fields& fields, Spell& spell);

} // namespace blobber
