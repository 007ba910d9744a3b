// How a monster clears its way: it opens doors, and has others step aside.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// At a thought, once it has chosen its goal.
void clear_the_way(const Agent& agent);

} // namespace blobber
