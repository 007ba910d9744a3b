// Definitions of how effects are delivered, and of the afflictions that they leave.
#pragma once

#include "content/traits.h"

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
    /// Every foe within reach and inside the arc ahead.
    Cone,
    /// At once, the foe on the crosshair, or else the spot where the line of sight ends.
    Ray,
    Self,
    /// Every member, or the monster itself.
    Party,
};
std::span<const std::string_view> names_of(Delivery);

/// Meant for the striker's own side.
[[nodiscard]] constexpr bool friendly(Delivery delivery) {
    return delivery == Delivery::Ally || delivery == Delivery::Self || delivery == Delivery::Party;
}

/// The family of particles that magic is drawn with.
enum class Look : std::uint8_t { Plain, Flame, Frost, Lightning, Radiance, Shadow };
std::span<const std::string_view> names_of(Look);

/// Effects and the way they get to their target. Weapons, spells, monsters and traps all use it.
struct Strike {
    Delivery delivery = Delivery::Blow;
    float reach = 2.0F;
    /// A cone's whole width, in degrees.
    float arc = 60.0F;
    /// Without one, it cannot be evaded or blocked.
    std::optional<int> accuracy;
    ShotTypeId shot;
    /// Above zero, a shot or ray reaches every foe this near to where it ends.
    float blast{};
    /// Above zero, the blast stays on the ground for this long, and strikes once a second.
    Ticks lingers;
    /// How many further foes it jumps to, one from another.
    int jumps{};
    Effects effects;
    SoundId sound;
    /// The light of its wind-up, burst or blessing.
    Colour colour{};
    Look look = Look::Plain;

    bool operator==(const Strike&) const = default;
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

/// Wards and blessings are afflictions too, marked `helpful`.
struct AfflictionType {
    /// As in "Asha is poisoned".
    std::string name;
    /// As in "Poison hurts Asha".
    std::string cause;
    IconId icon;
    Colour colour{};
    Look look = Look::Plain;
    bool helpful = false;
    /// Resistance to it lowers the chance that this takes hold.
    ElementId element;
    /// Percent of normal; 0 leaves the actor unable to act.
    int speed = 100;
    bool frightens = false;
    bool ends_when_hurt = false;
    Traits traits;
    Ticks every = ONE_SECOND;
    Effects effects;
    /// When its time runs out; not when it is cured.
    Effects afterwards;
};

void describe(Fields& fields, Strike& strike);
void describe(Fields& fields, ShotType& shot);
void describe(Fields& fields, AfflictionType& affliction);

} // namespace blobber
