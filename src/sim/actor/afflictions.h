// Poison, sleep, wards and the like, on members and monsters alike.
#pragma once

#include "sim/scene.h"

#include <functional>

namespace blobber {

/// Rolls whether it takes hold, against the target's resistance and immunities.
/// Nobody resists what they lay on themselves.
void inflict(Scene& scene, ActorId source, ActorId target, const effect::Afflict& effect);

/// With no roll. One that the target already has lasts until the later of its two ends.
void afflict(Scene& scene, ActorId target, const AfflictionId& type, std::optional<Ticks> duration);

/// One tick: afflictions do what they do, and run out.
void suffer(Scene& scene, ActorId id, Actor& actor);

/// Whether the cure would end it. No cure wakes the unconscious or raises the dead.
[[nodiscard]] bool cures(const Content& content, const effect::Cure& cure,
                         const AfflictionId& type);
void cure(Scene& scene, ActorId target, const effect::Cure& effect);

/// Ends those of the target's afflictions that are `chosen`, with no Event.
void lift(Scene& scene, ActorId target, const std::function<bool(const Affliction&)>& chosen);

/// Sets the speed and the fright that the actor's afflictions give it.
void update_speed(const Content& content, Actor& actor);

} // namespace blobber
