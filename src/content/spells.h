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
    /// Monsters only.
    Ticks wind_up;
    SoundId wind_up_sound;
    std::optional<Technique> weapon;
    Strike strike;
};

void describe(Fields& fields, School& school);
void describe(Fields& fields, Technique& technique);
void describe(Fields& fields, Spell& spell);

} // namespace blobber
