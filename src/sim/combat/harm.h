// Losing and regaining health, by one rule for members and monsters.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Where what happens to an actor is seen and heard.
[[nodiscard]] Vec3 place_of(const World& world, ActorId actor);

/// Does nothing to one who has no health left, so a death from any cause happens once.
void damage(Scene& scene, const Instigator& source, ActorId target, int amount);

/// Wakes a fallen member. A dead monster stays dead.
void heal(Scene& scene, const Instigator& source, ActorId target, int amount);

} // namespace blobber
