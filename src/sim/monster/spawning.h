// Monsters coming into the World.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Adds a monster of a rolled height on the free floor nearest to a place. Null if there is none,
/// or if the level is full.
Monster* spawn(World& world, const Content& content, const LevelId& level,
               const MonsterTypeId& type, Vec3 near);

[[nodiscard]] Mood mood_of(Vigil vigil);

/// Gives it the name, bearing, mood and band that its level's file does.
void take_up_post(Monster& monster, const std::string& name, const PlacedMonster& placed);

} // namespace blobber
