// Carries out the language of conditions and effects.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// With no target, the effects that need one act on every member.
void apply_effects(Scene& scene, const Effects& effects, const Instigator& source,
                   ActorId target = {});

[[nodiscard]] bool all_hold(const World& world, const Conditions& conditions);

} // namespace blobber
