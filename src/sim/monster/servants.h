// Conjured creatures, which follow the party and fight whatever hunts it.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// They rise ahead of the party when the tick or Command ends, and their master's last ones fade.
void conjure(Scene& scene, const Instigator& source, const effect::Conjure& effect);

/// One tick.
void run_servants(Scene& scene);

/// Ends a tick or a Command: the slain and the spent go, and the conjured rise.
void settle_servants(Scene& scene);

} // namespace blobber
