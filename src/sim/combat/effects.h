// Carries out the language of conditions and effects.
#pragma once

#include "sim/scene.h"
#include "sim/story/conditions.h"

namespace blobber {

/// With no target, the effects that need one act on every member.
void apply_effects(Scene& scene, const Effects& effects, const Instigator& source,
                   ActorId target = {});

/// Effects that a monster brings on itself.
void befall(Scene& scene, const Monster& monster, const Effects& effects);

} // namespace blobber
