// A charge, lunge or leap, from its first stride to the blow, the wall or the end of its line.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// One tick.
void rush_on(const Agent& agent);

} // namespace blobber
