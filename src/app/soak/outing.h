// Cheats that give random input something to work on. The bot's own games never see them.
#pragma once

#include "app/soak/rig.h"

namespace blobber::soak {

// For each there must be a game.

/// Gold, experience, and some items and spells of any kind.
void equip_by_chance(Rig& rig, Dice& dice);
/// To any level, or some floor of a descent.
void travel_by_chance(Rig& rig, Dice& dice);
/// Stands the party before some fixture, by choice one that has a screen.
void visit_a_fixture(Rig& rig, Dice& dice);
/// Stands it beside some monster.
void visit_a_monster(Rig& rig, Dice& dice);

} // namespace blobber::soak
