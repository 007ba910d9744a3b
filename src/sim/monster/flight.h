// How high a flier keeps.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

/// One tick's climb or descent. One that cannot act sinks to the floor.
void keep_aloft(const Agent& agent);

} // namespace blobber
