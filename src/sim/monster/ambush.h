// Monsters that lie in wait, until they are spotted or spring.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// A thought of one that is in ambush.
void lie_in_wait(const Agent& agent);

} // namespace blobber
