// Dips the view toward a foe so small and near that the party's cards would hide it.
// Only the picture moves: the party's aim stays where the player put it.
#pragma once

#include "sim/world.h"

namespace blobber::render {

/// In degrees, for a level gaze, `seconds` after it was `stoop`.
[[nodiscard]] float stoop_after(float stoop, const World& world, float seconds);

/// It gives way as the player looks down.
[[nodiscard]] float stoop_at(float stoop, float pitch);

} // namespace blobber::render
