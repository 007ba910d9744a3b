// Monsters coming into the World.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Adds a monster of a rolled height on the free floor nearest to a place; null if there is none.
Monster* spawn(World& world, const Content& content, const LevelId& level,
               const MonsterTypeId& type, Vec3 near);

} // namespace blobber
