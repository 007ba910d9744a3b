// Poison, daze and the like, on members and monsters alike.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// One that the target already has lasts until the later of its two ends.
void afflict(Scene& scene, ActorId target, const AfflictionId& type, Ticks duration);

/// One tick: afflictions do what they do, and run out.
void suffer(Scene& scene, ActorId id, Actor& actor);

void cure_all(Actor& actor);

/// Sets the speed that the actor's afflictions give it.
void update_speed(const Content& content, Actor& actor);

} // namespace blobber
