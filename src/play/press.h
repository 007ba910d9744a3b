// What a player can ask of a running game, before it is known which Command that will be.
#pragma once

#include <cstdint>

namespace blobber {

enum class Press : std::uint8_t {
    /// These two repeat until they are released.
    Attack,
    Wait,
    Everybody,
    Cast,
    DrinkHealing,
    DrinkMana,
    Jump,
    Interact,
    ToggleTurns,
    /// Picks who acts next.
    Member1,
    Member2,
    Member3,
    Member4,
    NextMember,
    NextSpell,
    NextCaster,
    /// Changes who a heal or a healing potion goes to.
    NextPatient,
    /// Turns the camera to the next monster in sight.
    NextTarget,
    /// These five are for the acting member.
    Guard,
    Ability1,
    Ability2,
    ChangeRank,
    Study,
};

} // namespace blobber
