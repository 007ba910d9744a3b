// A tick of every monster in the level: each thinks now and then, by its mood, and always acts.
#pragma once

#include "sim/monster/agent.h"

namespace blobber {

void run_monsters(Scene& scene, const Crowd& crowd, Trails& trails);

} // namespace blobber
