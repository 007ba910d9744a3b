// Losing and regaining health and mana, by one rule for members and monsters.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Where what happens to an actor is seen and heard.
[[nodiscard]] Vec3 place_of(const World& world, ActorId actor);

/// Rolls the damage, and weighs it by the source's force, the difficulty and the target's
/// resistance.
void hurt(Scene& scene, const Instigator& source, ActorId target, const effect::Damage& effect);

/// Exactly this much. It does nothing to one who has no health left, so a death from any cause
/// happens once.
void damage(Scene& scene, const Instigator& source, ActorId target, int amount,
            const ElementId& element = {}, bool critical = false);

/// Weighed by the target's `mending`. It wakes an unconscious member; the dead stay dead.
void heal(Scene& scene, const Instigator& source, ActorId target, int amount);

/// Raises a dead or unconscious member with this percent of their health.
void revive(Scene& scene, const Instigator& source, ActorId target, int percent);

void restore_mana(Scene& scene, ActorId target, int amount);

} // namespace blobber
