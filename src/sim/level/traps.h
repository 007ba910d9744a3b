// Traps and triggers: what in a level senses the party. They sense only in a tick.
#pragma once

#include "sim/monster/crowd.h"
#include "sim/scene.h"

namespace blobber {

/// A trap warns when the party's feet come near, goes off after its delay, and arms again.
void run_traps(Scene& scene, const Crowd& crowd);

void run_triggers(Scene& scene);

} // namespace blobber
