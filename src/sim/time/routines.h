// Doing what triggered events call for: their own effects, and each level's routines.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// One tick, after the timers are counted. Every visited level is tended, wherever the party is. A
/// level that is new to the party catches up, with the latest coming of each event, in order.
void run_routines(Scene& scene);

} // namespace blobber
