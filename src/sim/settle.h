// What waits for the end of a tick or a Command.
#pragma once

#include "sim/scene.h"

namespace blobber {

/// Ends a tick or a Command: the dead become corpses and are rewarded, the summoned rise, a party
/// with nobody conscious has lost, and one that was recalled goes.
void settle(Scene& scene);

} // namespace blobber
