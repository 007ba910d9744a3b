// Shots as real bodies: they fly straight, can be sidestepped, and always hit or expire.
#pragma once

#include "sim/monster/crowd.h"
#include "sim/scene.h"

namespace blobber {

void launch(Scene& scene, const Strike& strike, const Instigator& source, Vec3 direction);

/// One tick's flight for each. The whole of its path is tested, so none can tunnel.
void fly_shots(Scene& scene, const Crowd& crowd);

} // namespace blobber
