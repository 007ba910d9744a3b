// How a Strike gets its effects to their targets, whoever or whatever makes it.
#pragma once

#include "sim/combat/reach.h"

namespace blobber {

/// Emits the Attack event with which an actor's strike begins. `id` is its weapon or spell.
void announce(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
              const std::string& id);

/// Emits the Ray event of a beam from the source.
void show_ray(Scene& scene, const Strike& strike, const Instigator& source, Vec3 to);

/// A blow, ray or blessing goes to `target` (a blow at nobody hits the air). A shot, a cone and a
/// ray at nobody go along `direction`.
void deliver(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
             Vec3 direction);

/// A blow, shot or ray has got to a place, and perhaps to a `target` there: it blasts, or lands
/// and jumps on.
void arrive(Scene& scene, const Strike& strike, const Instigator& source, Vec3 place,
            ActorId target);

/// Rolls to hit and to block, if there is an accuracy, and applies the effects on a hit.
void land(Scene& scene, const Strike& strike, const Instigator& source, ActorId target);

/// One tick: blasts that linger strike again, or end.
void run_patches(Scene& scene);

} // namespace blobber
