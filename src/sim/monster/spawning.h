// Monsters coming into the World and leaving it.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Adds a monster of a rolled height on the free floor nearest to a place; null if there is none.
Monster* spawn(World& world, const Content& content, const LevelId& level,
               const MonsterTypeId& type, Vec3 near);

/// Ends a tick or a Command: the dead become corpses and are rewarded, the summoned rise, a party
/// with nobody conscious has lost, and one that was recalled goes.
void settle(Scene& scene);

} // namespace blobber
