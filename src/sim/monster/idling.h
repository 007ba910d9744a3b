// What a monster does while it knows nothing of the party: it strolls, patrols or follows.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// A thought in that mood.
void idle(const Agent& agent);

/// Now and then, by `chance` in percent, makes for a random place near `centre`.
void stroll(const Agent& agent, Vec2 centre, float radius, int chance);

} // namespace blobber
