// Definitions of what is fought with: strikes, shots, spells, items and afflictions.
#pragma once

#include "base/geometry.h"
#include "content/effect.h"

#include <optional>

namespace blobber {

enum class Delivery : std::uint8_t {
    /// One foe within reach.
    Blow,
    /// A flying body.
    Shot,
    /// Every foe within reach.
    Burst,
    /// A chosen member, or the monster itself.
    Ally,
};
std::span<const std::string_view> names_of(Delivery);

/// Effects and the way they get to their target. Weapons, spells, monsters and traps all use it.
struct Strike {
    Delivery delivery = Delivery::Blow;
    float reach = 2.0F;
    /// Without one, it cannot be evaded.
    std::optional<int> accuracy;
    ShotTypeId shot;
    Effects effects;
    SoundId sound;
    /// The light of its wind-up, burst or blessing.
    Colour colour{};
};

struct ShotType {
    /// Without one it is drawn as a ball of light.
    ModelId model;
    /// Black gives no light.
    Colour glow{};
    float speed = 20.0F;
    float radius = 0.1F;
    SoundId impact_sound;
};

struct Spell {
    std::string name;
    std::string description;
    IconId icon;
    int mana{};
    Ticks recovery;
    /// Monsters only.
    Ticks wind_up;
    SoundId wind_up_sound;
    Strike strike;
};

struct Item {
    std::string name;
    std::string description;
    IconId icon;
    /// Of an attack with it, or of drinking it.
    Ticks recovery;
    /// Makes it a weapon.
    std::optional<Strike> strike;
    /// Makes it a potion.
    Effects drink;
};

struct AfflictionType {
    /// As in "Asha is poisoned".
    std::string name;
    /// As in "Poison hurts Asha".
    std::string cause;
    Colour colour{};
    /// Percent of normal; 0 leaves the actor unable to act.
    int speed = 100;
    Ticks every = ONE_SECOND;
    Effects effects;
};

void describe(Fields& fields, Strike& strike);
void describe(Fields& fields, ShotType& shot);
void describe(Fields& fields, Spell& spell);
void describe(Fields& fields, Item& item);
void describe(Fields& fields, AfflictionType& affliction);

} // namespace blobber
