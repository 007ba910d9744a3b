// What a monster does while it knows nothing of the party: it strolls, patrols, follows, or
// goes home.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// A thought in each of these moods.
void idle(const Agent& agent);
void go_home(const Agent& agent);

/// Now and then, by `chance` in percent, makes for a random place near `centre`.
void stroll(const Agent& agent, Vec2 centre, float radius, int chance);

} // namespace blobber
