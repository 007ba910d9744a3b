// How a Strike gets its effects to their targets, whoever or whatever makes it.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Whether a body's skin is within `reach` of a point, with some give in height.
[[nodiscard]] bool in_reach(Vec3 origin, float reach, const Body& body);
/// In reach, and with a clear line to its middle or its head.
[[nodiscard]] bool can_strike(const Space& space, Vec3 origin, float reach, const Body& body);

/// The member whom a blow or shot at the party finds, among those who are conscious.
[[nodiscard]] ActorId pick_victim(Scene& scene);

/// Emits the Attack event with which an actor's strike begins. `id` is its weapon or spell.
void announce(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
              const std::string& id);

/// A blow or a blessing goes to `target` (a blow at nobody hits the air), a shot flies along
/// `direction`, and a burst reaches all the source's foes; a trap's foes are everybody.
void deliver(Scene& scene, const Strike& strike, const Instigator& source, ActorId target,
             Vec3 direction);

/// Rolls to hit, if there is an accuracy, and applies the effects on a hit.
void land(Scene& scene, const Effects& effects, std::optional<int> accuracy,
          const Instigator& source, ActorId target);

} // namespace blobber
