// A monster that cannot get at the party keeps out of its sight, and mends.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// No weapon or spell of the party's carries further.
inline constexpr float OUT_OF_RANGE = 42.0F;

/// Whether the party could see, and so shoot, any of its body standing there.
[[nodiscard]] bool exposed_at(const Agent& agent, Vec3 feet);

/// Sets it on a route to the nearest place where it is not, and says whether there is one.
bool plan_cover(const Agent& agent);

/// Begins that mood. With no cover to be had, one that is being shot at goes to ground.
void take_cover(const Agent& agent);

/// A thought in that mood.
void keep_cover(const Agent& agent);

/// Once a second: one that has got away from the party regains health.
void lick_wounds(const Agent& agent);

} // namespace blobber
